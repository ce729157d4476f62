AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SnsTopicNamedTopicNamePart1:
    Type: String
    Description: TopicName.part1 of aws_sns_topic.named (main.tf:11), which could not be translated
Resources:
  SnsTopicNamedEXYSFOTOHM:
    Type: AWS::SNS::Topic
    Properties:
      TopicName:
        Fn::Sub: ${SnsTopicNamedTopicNamePart1}-x-y
