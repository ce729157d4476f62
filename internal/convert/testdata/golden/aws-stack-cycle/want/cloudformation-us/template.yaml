AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SnsTopicEuArn:
    Type: String
    Description: The output for aws_sns_topic.eu.arn of cloudformation/template.yaml
Resources:
  SnsTopicUsCYEHCJCOCE:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: us
  SsmParameterPeerOfUsZXHMPJHLXR:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /peer
      Type: String
      Value:
        Ref: SnsTopicEuArn
Outputs:
  SnsTopicUsArn:
    Description: "For another stack: aws_sns_topic.us.arn"
    Value:
      Ref: SnsTopicUsCYEHCJCOCE
