Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_subscription_filter, To: AWS::Logs::SubscriptionFilter}
Properties:
  apply_on_transformed_logs: ApplyOnTransformedLogs
  destination_arn: DestinationArn
  distribution: Distribution
  emit_system_fields: EmitSystemFields
  filter_pattern: FilterPattern
  log_group_name: LogGroupName
  name: FilterName
  role_arn: RoleArn
