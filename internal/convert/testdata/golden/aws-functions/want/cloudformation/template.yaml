AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicAlertsDRGTXPYFHK:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: alerts
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: jobs
  SsmParameterSettingBase64XCFUTUJDWR:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /worker/base64
      Type: String
      Value:
        Fn::Base64:
          Fn::Sub: topic=${SnsTopicAlertsDRGTXPYFHK}
  SsmParameterSettingFormatTSDSGBMUDV:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /worker/format
      Type: String
      Value:
        Fn::Sub: ${SqsQueueJobsUHLJIIXFYJ}|007
  SsmParameterSettingJoinRAFEWIFGQF:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /worker/join
      Type: String
      Value:
        Fn::Sub: ${SqsQueueJobsUHLJIIXFYJ.Arn},${SnsTopicAlertsDRGTXPYFHK}
  SsmParameterSettingJsonDBJYRZPNCH:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /worker/json
      Type: String
      Value:
        Fn::Sub: '{"arns":{"queue":"${SqsQueueJobsUHLJIIXFYJ.Arn}","topic":"${SnsTopicAlertsDRGTXPYFHK}"},"retries":3}'
  SsmParameterSettingLookupOJMJRXAXNR:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /worker/lookup
      Type: String
      Value:
        Fn::GetAtt:
          - SqsQueueJobsUHLJIIXFYJ
          - Arn
  SsmParameterSettingSplitCTARSMOGFA:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /worker/split
      Type: String
      Value:
        Fn::Select:
          - 4
          - Fn::Split:
              - ":"
              - Ref: SnsTopicAlertsDRGTXPYFHK
  SsmParameterSettingTemplateUFQGJDJLVH:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /worker/template
      Type: String
      Value:
        Fn::Sub: |
          [worker]
          home = ${!HOME}
          queue = ${SqsQueueJobsUHLJIIXFYJ.Arn}
          topic = ${SnsTopicAlertsDRGTXPYFHK}
  SsmParameterSettingTryPBVZHNHHKI:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /worker/try
      Type: String
      Value:
        Ref: SnsTopicAlertsDRGTXPYFHK
  SsmParameterSettingYamlMCLAEILPME:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /worker/yaml
      Type: String
      Value:
        Fn::Sub: |
          "queue": "${SqsQueueJobsUHLJIIXFYJ.Arn}"
