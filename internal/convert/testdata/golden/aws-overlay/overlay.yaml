Resources:
  aws_ssm_parameter.hashed:
    Type: AWS::SSM::Parameter
    Properties:
      Value: !Sub "${Team}-by-hand"
  aws_ami_copy.base:
    Type: Custom::ImageCopy
    Properties:
      ServiceToken: arn:aws:lambda:eu-west-1:111122223333:function:copy-image
  Alerts:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName: !GetAtt [aws_sqs_queue.jobs, QueueName]
Outputs:
  aws_ami_copy.base.id:
    Value: !GetAtt [aws_ami_copy.base, ImageId]
  AlertsArn:
    Value: !Ref Alerts
