AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicSubscriptionJobsWKUWWVUAJQ:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint:
        Fn::GetAtt:
          - SqsQueueJobsUHLJIIXFYJ
          - Arn
      Protocol: sqs
      TopicArn: arn:aws:sns:eu-west-1:111122223333:orders
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 20
      MaximumMessageSize: 262144
      QueueName: jobs
