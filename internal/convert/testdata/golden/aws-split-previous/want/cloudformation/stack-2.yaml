AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicTeamStockIIWVHVQNMH:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: stock
  SnsTopicTeamWebOIHDVFCBAS:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: web
