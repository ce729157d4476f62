AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Delay:
    Type: Number
Resources:
  ConsumerBillingSnsTopicSubscriptionThisHYQSWLWQKZ:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint:
        Fn::GetAtt:
          - ConsumerBillingSqsQueueThisEIOTDKGWCK
          - Arn
      Protocol: sqs
      TopicArn:
        Ref: SnsTopicOrdersPLTFMGMDUR
  ConsumerBillingSqsQueueThisEIOTDKGWCK:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds:
        Ref: Delay
      MaximumMessageSize: 262144
  SnsTopicOrdersPLTFMGMDUR:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: orders
Outputs:
  ConsumerBillingSqsQueueThisEIOTDKGWCK:
    Value:
      Ref: ConsumerBillingSqsQueueThisEIOTDKGWCK
  SnsTopicOrdersPLTFMGMDUR:
    Value:
      Ref: SnsTopicOrdersPLTFMGMDUR
