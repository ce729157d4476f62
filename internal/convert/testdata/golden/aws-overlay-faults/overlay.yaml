Resources:
  aws_sqs_queue.job:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 5
  Alerts:
    Type: AWS::SNS::Topic
    DependsOn: Pager
    Properties:
      DisplayName: !Ref Missing
  Monitor:
    Type: Example::Monitoring::Check
    Properties:
      Queue: !Ref aws_sqs_queue.jobs
