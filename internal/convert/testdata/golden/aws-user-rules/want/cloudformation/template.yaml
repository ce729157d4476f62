AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AmiCopyBaseBMDPSRYZTX:
    Type: AWS::CloudFormation::CustomResource
    Properties:
      ServiceToken: arn:aws:lambda:eu-west-1:111122223333:function:copy-image
  AmiCopyBaseRecordCCNGSLTUCZ:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /images/base
      Type: String
      Value:
        Fn::Sub: us-east-1/ami-0123456789abcdef0/${AmiCopyBaseBMDPSRYZTX}
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 600
      QueueName: corp-jobs
      RedrivePolicy:
        deadLetterTargetArn: arn:aws:sqs:eu-west-1:111122223333:dead
        maxReceiveCount: 4
      SqsManagedSseEnabled: true
Outputs:
  Image:
    Value:
      Ref: AmiCopyBaseBMDPSRYZTX
