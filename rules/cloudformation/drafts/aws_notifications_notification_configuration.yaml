Version: 1
Draft: true
ResourceType: {From: aws_notifications_notification_configuration, To: AWS::Notifications::NotificationConfiguration}
Properties:
  aggregation_duration: AggregationDuration
  description: Description
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
