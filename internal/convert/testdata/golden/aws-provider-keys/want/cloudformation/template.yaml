AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SqsQueueAfterLQGPCHFQCG:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: after
  SqsQueueWorkEAJDMKYVVV:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: Work
Outputs:
  Again:
    Value:
      Fn::Sub: ${SqsQueueWorkEAJDMKYVVV.Arn}/x
  Arn:
    Value:
      Fn::GetAtt:
        - SqsQueueWorkEAJDMKYVVV
        - Arn
  Name:
    Value: work
