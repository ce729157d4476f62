AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicFeedIVDFPYOQYA:
    Type: AWS::SNS::Topic
    DependsOn:
      - SqsQueueLedgerWBJCJTUJCP
    Properties:
      TopicName:
        Fn::Sub:
          - feed-a1a06e${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
  SqsQueueLedgerWBJCJTUJCP:
    Type: AWS::SQS::Queue
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      MaximumMessageSize: 262144
      QueueName: ledger
  SqsQueueMaybeBOSWQUHSCX:
    Type: AWS::SQS::Queue
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      MaximumMessageSize: 262144
      QueueName: maybe
