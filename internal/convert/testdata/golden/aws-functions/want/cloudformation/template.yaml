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
      Name: /jobs/base64
      Type: String
      Value:
        Fn::Base64:
          Fn::Sub: topic=${SnsTopicAlertsDRGTXPYFHK}
  SsmParameterSettingFormatTSDSGBMUDV:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /jobs/format
      Type: String
      Value:
        Fn::Sub: ${SqsQueueJobsUHLJIIXFYJ}|007
  SsmParameterSettingJoinRAFEWIFGQF:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /jobs/join
      Type: String
      Value:
        Fn::Sub: ${SqsQueueJobsUHLJIIXFYJ.Arn},${SnsTopicAlertsDRGTXPYFHK}
  SsmParameterSettingJsonDBJYRZPNCH:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /jobs/json
      Type: String
      Value:
        Fn::Sub: '{"arns":{"queue":"${SqsQueueJobsUHLJIIXFYJ.Arn}","topic":"${SnsTopicAlertsDRGTXPYFHK}"},"retries":3}'
  SsmParameterSettingLookupOJMJRXAXNR:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /jobs/lookup
      Type: String
      Value:
        Fn::GetAtt:
          - SqsQueueJobsUHLJIIXFYJ
          - Arn
  SsmParameterSettingSplitCTARSMOGFA:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /jobs/split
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
      Name: /jobs/template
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
      Name: /jobs/try
      Type: String
      Value:
        Ref: SnsTopicAlertsDRGTXPYFHK
  SsmParameterSettingYamlMCLAEILPME:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /jobs/yaml
      Type: String
      Value:
        Fn::Sub: |
          "queue": "${SqsQueueJobsUHLJIIXFYJ.Arn}"
