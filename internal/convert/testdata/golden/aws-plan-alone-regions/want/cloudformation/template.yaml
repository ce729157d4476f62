AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SnsTopicUsArn:
    Type: String
    Description: The output for aws_sns_topic.us.arn of cloudformation-us/template.yaml
Resources:
  SsmParameterTopicGSYEYUKLJL:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /alerts/topic
      Type: String
      Value:
        Ref: SnsTopicUsArn
