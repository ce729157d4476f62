Version: 1
Draft: true
ResourceType: {From: aws_applicationinsights_application, To: AWS::ApplicationInsights::Application}
Properties:
  cwe_monitor_enabled: CWEMonitorEnabled
  grouping_type: GroupingType
  ops_center_enabled: OpsCenterEnabled
  ops_item_sns_topic_arn: OpsItemSNSTopicArn
  resource_group_name: ResourceGroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ApplicationARN
  id: {Value: 'self.resource_group_name'}
# Unmapped: auto_config_enabled, auto_create
