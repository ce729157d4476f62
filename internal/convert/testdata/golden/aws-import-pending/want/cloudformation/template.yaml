AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicFreshSRRESKKLPS:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: fresh
  SnsTopicNewsKZUAXEXWXO:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName: Old
      TopicName: news
