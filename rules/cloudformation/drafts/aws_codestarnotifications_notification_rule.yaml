Version: 1
Draft: true
ResourceType: {From: aws_codestarnotifications_notification_rule, To: AWS::CodeStarNotifications::NotificationRule}
Properties:
  detail_type: DetailType
  event_type_ids: EventTypeIds
  name: Name
  resource: Resource
  status: Status
  tags: Tags
  target:
    To: Targets
    Type: List
    Schema:
      address: TargetAddress
      type: TargetType
Attributes:
  arn: Arn
  id: {Value: ref()}
