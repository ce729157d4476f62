Resources:
  aws_sqs_queue.jobs:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 5
