AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicCentralBNPZFNOXBL:
    Type: AWS::SNS::Topic
Outputs:
  SnsTopicCentralArn:
    Description: "For another stack: aws_sns_topic.central.arn"
    Value:
      Ref: SnsTopicCentralBNPZFNOXBL
