AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SqsQueueThisOrderEventsBOMGIGLLCC:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 0
      MaximumMessageSize: 262144
      QueueName: order_events
  SqsQueueThisOrderEventsWORZLRQZLW:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 5
      MaximumMessageSize: 262144
      QueueName: order-events
  SsmParameterUrlOrderEventsHAJISLZVFM:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /queues/order-events
      Type: String
      Value:
        Ref: SqsQueueThisOrderEventsWORZLRQZLW
  SsmParameterUrlOrderEventsLKCNPDMTOT:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /queues/order_events
      Type: String
      Value:
        Ref: SqsQueueThisOrderEventsBOMGIGLLCC
Outputs:
  Arns:
    Value:
      Fn::Sub: ${SqsQueueThisOrderEventsWORZLRQZLW.Arn},${SqsQueueThisOrderEventsBOMGIGLLCC.Arn}
