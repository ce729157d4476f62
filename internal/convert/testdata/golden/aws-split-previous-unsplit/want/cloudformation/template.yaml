AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  NestedStack1:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: stack-1.yaml
  SnsTopicTeamMailZMLCDBSVTX:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: mail
  SnsTopicTeamWebOIHDVFCBAS:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: web
