Version: 1
Draft: true
ResourceType: {From: aws_notifications_event_rule, To: AWS::Notifications::EventRule}
Properties:
  event_pattern: EventPattern
  event_type: EventType
  notification_configuration_arn: NotificationConfigurationArn
  regions: Regions
  source: Source
Attributes:
  arn: Arn
