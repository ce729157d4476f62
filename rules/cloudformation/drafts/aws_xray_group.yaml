Version: 1
Draft: true
ResourceType: {From: aws_xray_group, To: AWS::XRay::Group}
Properties:
  filter_expression: FilterExpression
  group_name: GroupName
  insights_configuration:
    To: InsightsConfiguration
    Type: Map
    Schema:
      insights_enabled: InsightsEnabled
      notifications_enabled: NotificationsEnabled
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: GroupARN
  id: {Value: ref()}
