AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SnsTopicCentralArn:
    Type: String
    Description: The output for aws_sns_topic.central.arn of cloudformation/template.yaml
Resources:
  SnsSubscriptionWestPWMFBLXZMB:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint: alerts@example.com
      Protocol: email
      Region: eu-central-1
      TopicArn:
        Ref: SnsTopicCentralArn
