AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicNewsKZUAXEXWXO:
    Type: AWS::SNS::Topic
    DependsOn:
      - SsmParameterInboxJOHLAKDVAO
    Properties:
      TopicName: news
  SqsQueueInboxUBUJTPVNUR:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: inbox
  SsmParameterInboxJOHLAKDVAO:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /inbox
      Type: String
      Value:
        Ref: SqsQueueInboxUBUJTPVNUR
