AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicNewsKZUAXEXWXO:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: news
  SnsTopicSubscriptionJobsWKUWWVUAJQ:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint:
        Fn::GetAtt:
          - SqsQueueJobsUHLJIIXFYJ
          - Arn
      Protocol: sqs
      TopicArn:
        Ref: SnsTopicNewsKZUAXEXWXO
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: jobs
Outputs:
  Queue:
    Value:
      Ref: SqsQueueJobsUHLJIIXFYJ
