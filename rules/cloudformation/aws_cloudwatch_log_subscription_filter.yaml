Version: 1
ResourceType: {From: aws_cloudwatch_log_subscription_filter, To: AWS::Logs::SubscriptionFilter}
Properties:
  name: FilterName
  log_group_name: LogGroupName
  filter_pattern: {To: FilterPattern, KeepEmpty: true}
  destination_arn: DestinationArn
  role_arn: RoleArn
  distribution: {To: Distribution, Default: ByLogStream}
  apply_on_transformed_logs: ApplyOnTransformedLogs
  emit_system_fields: EmitSystemFields
