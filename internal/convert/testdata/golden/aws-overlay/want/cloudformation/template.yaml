AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Team:
    Type: String
    Default: web
Resources:
  Alerts:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Fn::GetAtt:
          - SqsQueueJobsUHLJIIXFYJ
          - QueueName
  AmiCopyBaseBMDPSRYZTX:
    Type: Custom::ImageCopy
    Properties:
      ServiceToken: arn:aws:lambda:eu-west-1:111122223333:function:copy-image
  InstanceAppJEWKTBPJRB:
    Type: AWS::EC2::Instance
    Properties:
      ImageId:
        Fn::GetAtt:
          - AmiCopyBaseBMDPSRYZTX
          - ImageId
      InstanceType: t3.small
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName:
        Fn::Sub: ${Team}-jobs
  SsmParameterHashedOTUJLPMAJR:
    Type: AWS::SSM::Parameter
    DependsOn:
      - SqsQueueJobsUHLJIIXFYJ
    Properties:
      Name: /jobs/hash
      Type: String
      Value:
        Fn::Sub: ${Team}-by-hand
Outputs:
  AlertsArn:
    Value:
      Ref: Alerts
