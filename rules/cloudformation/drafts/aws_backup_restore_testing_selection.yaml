Version: 1
Draft: true
ResourceType: {From: aws_backup_restore_testing_selection, To: AWS::Backup::RestoreTestingSelection}
Properties:
  iam_role_arn: IamRoleArn
  name: RestoreTestingSelectionName
  protected_resource_arns: ProtectedResourceArns
  protected_resource_conditions:
    To: ProtectedResourceConditions
    Type: Map
    Schema:
      string_equals:
        To: StringEquals
        Type: List
        Schema:
          key: Key
          value: Value
      string_not_equals:
        To: StringNotEquals
        Type: List
        Schema:
          key: Key
          value: Value
  protected_resource_type: ProtectedResourceType
  restore_metadata_overrides: RestoreMetadataOverrides
  restore_testing_plan_name: RestoreTestingPlanName
  validation_window_hours: ValidationWindowHours
