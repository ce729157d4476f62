AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SqsQueueAfterLQGPCHFQCG:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: after
  TopicSnsTopicThisBUWUDYOXWZ:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: news
