AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicTeamAuditOVLKGMFGMY:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: audit
  SnsTopicTeamBillingBNIWWLCAWL:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: billing
  SnsTopicTeamStockIIWVHVQNMH:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: stock
