AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicTeam0CNSCBPPACR:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: team-0
  SnsTopicTeam1AZPOLGQWHC:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: team-1
Outputs:
  Topics:
    Value:
      Fn::Sub: ${SnsTopicTeam0CNSCBPPACR},${SnsTopicTeam1AZPOLGQWHC}
