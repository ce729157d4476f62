AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SnsTopicEuArn:
    Type: String
    Description: The output for aws_sns_topic.eu.arn of cloudformation/template.yaml
  SqsQueueUsArn:
    Type: String
    Description: The output for aws_sqs_queue.us.arn of cloudformation-us/template.yaml
Resources:
  SnsTopicSubscriptionToUsUCHWKYPRWX:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint:
        Ref: SqsQueueUsArn
      Protocol: sqs
      TopicArn:
        Ref: SnsTopicEuArn
