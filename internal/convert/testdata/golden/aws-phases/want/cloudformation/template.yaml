AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicEuPGKKUZYKGD:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: eu
  SqsQueueEuFOCPSLTJHV:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
  SsmParameterPeerOfEuKSUWSXPUGB:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /peer
      Type: String
      Value:
        Fn::Sub: arn:${AWS::Partition}:sns:us-east-1:${AWS::AccountId}:us
Outputs:
  SnsTopicEuArn:
    Description: "For another stack: aws_sns_topic.eu.arn"
    Value:
      Ref: SnsTopicEuPGKKUZYKGD
  SqsQueueEuArn:
    Description: "For another stack: aws_sqs_queue.eu.arn"
    Value:
      Fn::GetAtt:
        - SqsQueueEuFOCPSLTJHV
        - Arn
