AWSTemplateFormatVersion: "2010-09-09"
Description: Imports live resources; written by stackferry
Resources:
  SnsTopicNewsKZUAXEXWXO:
    Type: AWS::SNS::Topic
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      DisplayName: Old
      TopicName: news
