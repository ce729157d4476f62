AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Cost:
    Type: String
    Default: from-auto
  Owner:
    Type: String
    Default: from-flag
  Stage:
    Type: String
    Default: from-file
  Tier:
    Type: String
    Default: from-default
  Zone:
    Type: String
    Default: from-tfvars
Resources:
  SnsTopicNewsKZUAXEXWXO:
    Type: AWS::SNS::Topic
    Properties:
      Tags:
        - Key: Cost
          Value:
            Ref: Cost
        - Key: Owner
          Value:
            Ref: Owner
        - Key: Stage
          Value:
            Ref: Stage
        - Key: Tier
          Value:
            Ref: Tier
        - Key: Zone
          Value:
            Ref: Zone
      TopicName: news-blue
