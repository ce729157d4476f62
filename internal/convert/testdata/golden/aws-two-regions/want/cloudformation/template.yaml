AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  AlertsSnsTopicThisArn:
    Type: String
    Description: The output for module.alerts.aws_sns_topic.this.arn of cloudformation-us/template.yaml
Resources:
  SqsQueueLocalXVMSRCDZZK:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: local
  SsmParameterTopicGSYEYUKLJL:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /alerts/topic
      Type: String
      Value:
        Ref: AlertsSnsTopicThisArn
