AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  ServiceBillingLogsCloudwatchLogGroupThisFDWCGSGAPS:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: /service/billing
      RetentionInDays: 30
  ServiceBillingSqsQueueInboxAKODCIFBCD:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: billing-inbox
  ServiceSearchLogsCloudwatchLogGroupThisKMVEMYYULZ:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: /service/search
      RetentionInDays: 30
  ServiceSearchSqsQueueInboxRYHZPGUHDL:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: search-inbox
  SnsTopicReadyYDCLUQKAWL:
    Type: AWS::SNS::Topic
    DependsOn:
      - ServiceSearchLogsCloudwatchLogGroupThisKMVEMYYULZ
      - ServiceSearchSqsQueueInboxRYHZPGUHDL
    Properties:
      TopicName: ready
Outputs:
  BillingLogs:
    Value:
      Fn::Sub: arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:${ServiceBillingLogsCloudwatchLogGroupThisFDWCGSGAPS}
