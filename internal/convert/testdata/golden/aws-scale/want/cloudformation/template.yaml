AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SqsQueueWork0VXLHQZVCNV:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 5
      MaximumMessageSize: 262144
  SqsQueueWork1VXLHQZVCNV:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 5
      MaximumMessageSize: 262144
  SqsQueueWork3VXLHQZVCNV:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 5
      MaximumMessageSize: 262144
Outputs:
  Queues:
    Value:
      Fn::Sub: ${SqsQueueWork0VXLHQZVCNV.Arn},${SqsQueueWork1VXLHQZVCNV.Arn},${SqsQueueWork3VXLHQZVCNV.Arn}
