AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AuditSouthSsmParameterTopicIHYRZVNALY:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /audit/EU-SOUTH-1
      Type: String
      Value:
        Ref: SnsTopicAlertsSouthJURQEBSXUM
  SnsTopicAlertsSouthJURQEBSXUM:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: alerts-south
