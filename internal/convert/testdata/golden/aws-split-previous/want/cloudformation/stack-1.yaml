AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicTeamBillingBNIWWLCAWL:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: billing
  SnsTopicTeamMailZMLCDBSVTX:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: mail
