AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Delay:
    Type: Number
  SnsTopicOrdersPLTFMGMDUR:
    Type: String
Resources:
  ConsumerMailSnsTopicSubscriptionThisBMBZDESVZL:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint:
        Fn::GetAtt:
          - ConsumerMailSqsQueueThisCENPLBAFUE
          - Arn
      Protocol: sqs
      TopicArn:
        Ref: SnsTopicOrdersPLTFMGMDUR
  ConsumerMailSqsQueueThisCENPLBAFUE:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds:
        Ref: Delay
      MaximumMessageSize: 262144
