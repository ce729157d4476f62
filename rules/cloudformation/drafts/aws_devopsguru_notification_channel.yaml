Version: 1
Draft: true
ResourceType: {From: aws_devopsguru_notification_channel, To: AWS::DevOpsGuru::NotificationChannel}
Properties:
  filters:
    To: Config.Filters
    Type: Map
    Schema:
      message_types: MessageTypes
      severities: Severities
  sns:
    To: Config.Sns
    Type: Map
    Schema:
      topic_arn: TopicArn
Attributes:
  id: {Value: ref()}
