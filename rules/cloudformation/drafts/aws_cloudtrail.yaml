Version: 1
Draft: true
ResourceType: {From: aws_cloudtrail, To: AWS::CloudTrail::Trail}
Properties:
  advanced_event_selector:
    To: AdvancedEventSelectors
    Type: List
    Schema:
      field_selector:
        To: FieldSelectors
        Type: List
        Schema:
          ends_with: EndsWith
          equals: Equals
          field: Field
          not_ends_with: NotEndsWith
          not_equals: NotEquals
          not_starts_with: NotStartsWith
          starts_with: StartsWith
      name: Name
  cloud_watch_logs_role_arn: CloudWatchLogsRoleArn
  enable_log_file_validation: EnableLogFileValidation
  enable_logging: IsLogging
  event_selector:
    To: EventSelectors
    Type: List
    Schema:
      data_resource:
        To: DataResources
        Type: List
        Schema:
          type: Type
          values: Values
      exclude_management_event_sources: ExcludeManagementEventSources
      include_management_events: IncludeManagementEvents
      read_write_type: ReadWriteType
  include_global_service_events: IncludeGlobalServiceEvents
  insight_selector:
    To: InsightSelectors
    Type: List
    Schema:
      insight_type: InsightType
  is_multi_region_trail: IsMultiRegionTrail
  is_organization_trail: IsOrganizationTrail
  kms_key_id: KMSKeyId
  name: TrailName
  s3_bucket_name: S3BucketName
  s3_key_prefix: S3KeyPrefix
  sns_topic_name: SnsTopicName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  sns_topic_arn: SnsTopicArn
# Unmapped: cloud_watch_logs_group_arn
