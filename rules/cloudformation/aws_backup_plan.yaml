Version: 1
ResourceType: {From: aws_backup_plan, To: AWS::Backup::BackupPlan}
Properties:
  name: BackupPlan.BackupPlanName
  advanced_backup_setting: {To: BackupPlan.AdvancedBackupSettings, Type: List, Schema: {backup_options: BackupOptions, resource_type: ResourceType}}
  scan_setting: {To: BackupPlan.ScanSettings, Type: List, Schema: {malware_scanner: MalwareScanner, resource_types: ResourceTypes, scanner_role_arn: ScannerRoleArn}}
  rule:
    To: BackupPlan.BackupPlanRule
    Type: List
    Schema:
      rule_name: RuleName
      target_vault_name: TargetBackupVault
      schedule: ScheduleExpression
      start_window: {To: StartWindowMinutes, Default: 60}
      completion_window: {To: CompletionWindowMinutes, Default: 180}
      schedule_expression_timezone: ScheduleExpressionTimezone
      enable_continuous_backup: {To: EnableContinuousBackup, Default: false}
      recovery_point_tags: RecoveryPointTags
      target_logically_air_gapped_backup_vault_arn: TargetLogicallyAirGappedBackupVaultArn
      scan_action: {To: ScanActions, Type: List, Schema: {malware_scanner: MalwareScanner, scan_mode: ScanMode}}
      lifecycle:
        Type: Map
        Schema:
          cold_storage_after: {To: Lifecycle.MoveToColdStorageAfterDays, Value: 'value == 0 ? null : value'}
          delete_after: {To: Lifecycle.DeleteAfterDays, Value: 'value == 0 ? null : value'}
          opt_in_to_archive_for_supported_resources: Lifecycle.OptInToArchiveForSupportedResources
      copy_action:
        To: CopyActions
        Type: List
        Schema:
          destination_vault_arn: DestinationBackupVaultArn
          lifecycle:
            Type: Map
            Schema:
              cold_storage_after: {To: Lifecycle.MoveToColdStorageAfterDays, Value: 'value == 0 ? null : value'}
              delete_after: {To: Lifecycle.DeleteAfterDays, Value: 'value == 0 ? null : value'}
              opt_in_to_archive_for_supported_resources: Lifecycle.OptInToArchiveForSupportedResources
  tags: BackupPlanTags
Attributes:
  id: {Value: ref()}
  arn: BackupPlanArn
  version: VersionId
