AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SnsTopicEuArn:
    Type: String
    Description: The output for aws_sns_topic.eu.arn of cloudformation/template.yaml
  SqsQueueEuArn:
    Type: String
    Description: The output for aws_sqs_queue.eu.arn of cloudformation/template.yaml
Resources:
  SnsTopicSubscriptionToEuXNBALGUNCP:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint:
        Ref: SqsQueueEuArn
      Protocol: sqs
      TopicArn:
        Ref: SnsTopicUsCYEHCJCOCE
  SnsTopicUsCYEHCJCOCE:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: us
  SqsQueueUsEQHEOWGJFZ:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
  SsmParameterPeerOfUsZXHMPJHLXR:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /peer
      Type: String
      Value:
        Ref: SnsTopicEuArn
Outputs:
  SqsQueueUsArn:
    Description: "For another stack: aws_sqs_queue.us.arn"
    Value:
      Fn::GetAtt:
        - SqsQueueUsEQHEOWGJFZ
        - Arn
