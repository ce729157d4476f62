AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SnsTopicUsArn:
    Type: String
    Description: The output for aws_sns_topic.us.arn of cloudformation-us/template.yaml
Resources:
  SnsTopicEuPGKKUZYKGD:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: eu
  SsmParameterPeerOfEuKSUWSXPUGB:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /peer
      Type: String
      Value:
        Ref: SnsTopicUsArn
Outputs:
  SnsTopicEuArn:
    Description: "For another stack: aws_sns_topic.eu.arn"
    Value:
      Ref: SnsTopicEuPGKKUZYKGD
