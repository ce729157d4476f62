AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Delay:
    Type: Number
  SnsTopicOrdersPLTFMGMDUR:
    Type: String
Resources:
  ConsumerStockSnsTopicSubscriptionThisTOYWLICCKJ:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint:
        Fn::GetAtt:
          - ConsumerStockSqsQueueThisELTZQHURZP
          - Arn
      Protocol: sqs
      TopicArn:
        Ref: SnsTopicOrdersPLTFMGMDUR
  ConsumerStockSqsQueueThisELTZQHURZP:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds:
        Ref: Delay
      MaximumMessageSize: 262144
