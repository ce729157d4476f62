AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicRegionalOWQRBOSEAD:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: regional
