AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AuditNorthSsmParameterTopicVURJPTVILO:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /audit/EU-NORTH-1
      Type: String
      Value:
        Ref: SnsTopicAlertsNorthGGTWMFIKAQ
  SnsTopicAlertsNorthGGTWMFIKAQ:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: alerts-north
