Version: 1
Draft: true
ResourceType: {From: aws_backup_restore_testing_plan, To: AWS::Backup::RestoreTestingPlan}
Properties:
  name: RestoreTestingPlanName
  recovery_point_selection:
    To: RecoveryPointSelection
    Type: Map
    Schema:
      algorithm: Algorithm
      exclude_vaults: ExcludeVaults
      include_vaults: IncludeVaults
      recovery_point_types: RecoveryPointTypes
      selection_window_days: SelectionWindowDays
  schedule_expression: ScheduleExpression
  schedule_expression_timezone: ScheduleExpressionTimezone
  start_window_hours: StartWindowHours
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: RestoreTestingPlanArn
