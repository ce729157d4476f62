AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  RandomIdSuffixHex:
    Type: String
    Description: What Terraform generates as random_id.suffix.hex, for {"byte_length" = 4}
Resources:
  S3BucketStateYAZRNNXWRC:
    Type: AWS::S3::Bucket
    Properties:
      BucketName:
        Fn::Sub: state-${RandomIdSuffixHex}
  SnsTopicReadyYDCLUQKAWL:
    Type: AWS::SNS::Topic
    DependsOn:
      - S3BucketStateYAZRNNXWRC
    Properties:
      TopicName: ready
