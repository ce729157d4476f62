AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AlertsSnsTopicThisJJKQFHAWDR:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: alerts
Outputs:
  AlertsSnsTopicThisArn:
    Description: "For another stack: module.alerts.aws_sns_topic.this.arn"
    Value:
      Ref: AlertsSnsTopicThisJJKQFHAWDR
