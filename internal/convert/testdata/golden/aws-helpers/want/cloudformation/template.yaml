AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  RandomIdSuffixHex:
    Type: String
    Description: What Terraform generates as random_id.suffix.hex, for {"byte_length" = 4}. Leave it empty to have the stack supply it
    Default: ""
Conditions:
  NoRandomIdSuffixHex:
    Fn::Equals:
      - Ref: RandomIdSuffixHex
      - ""
Resources:
  S3BucketStateYAZRNNXWRC:
    Type: AWS::S3::Bucket
    Properties:
      BucketName:
        Fn::Sub:
          - state-${Part1}
          - Part1:
              Fn::If:
                - NoRandomIdSuffixHex
                - Fn::Select:
                    - 0
                    - Fn::Split:
                        - "-"
                        - Fn::Select:
                            - 2
                            - Fn::Split:
                                - /
                                - Ref: AWS::StackId
                - Ref: RandomIdSuffixHex
  SnsTopicReadyYDCLUQKAWL:
    Type: AWS::SNS::Topic
    DependsOn:
      - S3BucketStateYAZRNNXWRC
    Properties:
      TopicName: ready
