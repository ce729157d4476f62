Version: 1
Draft: true
ResourceType: {From: aws_dlm_lifecycle_policy, To: AWS::DLM::LifecyclePolicy}
Properties:
  default_policy: DefaultPolicy
  description: Description
  execution_role_arn: ExecutionRoleArn
  policy_details:
    To: PolicyDetails
    Type: Map
    Schema:
      action:
        To: Actions
        Type: List
        Schema:
          cross_region_copy:
            To: CrossRegionCopy
            Type: List
            Schema:
              encryption_configuration:
                To: EncryptionConfiguration
                Type: Map
                Schema:
                  cmk_arn: CmkArn
                  encrypted: Encrypted
              retain_rule:
                To: RetainRule
                Type: Map
                Schema:
                  interval: Interval
                  interval_unit: IntervalUnit
              target: Target
          name: Name
      copy_tags: CopyTags
      create_interval: CreateInterval
      event_source:
        To: EventSource
        Type: Map
        Schema:
          parameters:
            To: Parameters
            Type: Map
            Schema:
              description_regex: DescriptionRegex
              event_type: EventType
              snapshot_owner: SnapshotOwner
          type: Type
      exclusions:
        To: Exclusions
        Type: Map
        Schema:
          exclude_boot_volumes: ExcludeBootVolumes
          exclude_tags: {To: ExcludeTags, Handler: tags_dict_to_list}
          exclude_volume_types: ExcludeVolumeTypes
      extend_deletion: ExtendDeletion
      parameters:
        To: Parameters
        Type: Map
        Schema:
          exclude_boot_volume: ExcludeBootVolume
          no_reboot: NoReboot
      policy_language: PolicyLanguage
      policy_type: PolicyType
      resource_locations: ResourceLocations
      resource_type: ResourceType
      resource_types: ResourceTypes
      retain_interval: RetainInterval
      schedule:
        To: Schedules
        Type: List
        Schema:
          copy_tags: CopyTags
          create_rule:
            To: CreateRule
            Type: Map
            Schema:
              cron_expression: CronExpression
              interval: Interval
              interval_unit: IntervalUnit
              location: Location
              scripts:
                To: Scripts
                Type: List
                Schema:
                  execute_operation_on_script_failure: ExecuteOperationOnScriptFailure
                  execution_handler: ExecutionHandler
                  execution_handler_service: ExecutionHandlerService
                  execution_timeout: ExecutionTimeout
                  maximum_retry_count: MaximumRetryCount
                  stages: Stages
              times: Times
          cross_region_copy_rule:
            To: CrossRegionCopyRules
            Type: List
            Schema:
              cmk_arn: CmkArn
              copy_tags: CopyTags
              deprecate_rule:
                To: DeprecateRule
                Type: Map
                Schema:
                  interval: Interval
                  interval_unit: IntervalUnit
              encrypted: Encrypted
              retain_rule:
                To: RetainRule
                Type: Map
                Schema:
                  interval: Interval
                  interval_unit: IntervalUnit
              target: Target
              target_region: TargetRegion
          deprecate_rule:
            To: DeprecateRule
            Type: Map
            Schema:
              count: Count
              interval: Interval
              interval_unit: IntervalUnit
          fast_restore_rule:
            To: FastRestoreRule
            Type: Map
            Schema:
              availability_zones: AvailabilityZones
              count: Count
              interval: Interval
              interval_unit: IntervalUnit
          name: Name
          retain_rule:
            To: RetainRule
            Type: Map
            Schema:
              count: Count
              interval: Interval
              interval_unit: IntervalUnit
          share_rule:
            To: ShareRules
            Type: List
            Schema:
              target_accounts: TargetAccounts
              unshare_interval: UnshareInterval
              unshare_interval_unit: UnshareIntervalUnit
          tags_to_add: {To: TagsToAdd, Handler: tags_dict_to_list}
          variable_tags: {To: VariableTags, Handler: tags_dict_to_list}
      target_tags: {To: TargetTags, Handler: tags_dict_to_list}
  state: State
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: policy_details.schedule.archive_rule
