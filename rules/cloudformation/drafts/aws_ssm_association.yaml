Version: 1
Draft: true
ResourceType: {From: aws_ssm_association, To: AWS::SSM::Association}
Properties:
  apply_only_at_cron_interval: ApplyOnlyAtCronInterval
  association_name: AssociationName
  automation_target_parameter_name: AutomationTargetParameterName
  calendar_names: CalendarNames
  compliance_severity: ComplianceSeverity
  document_version: DocumentVersion
  max_concurrency: MaxConcurrency
  max_errors: MaxErrors
  name: Name
  output_location:
    To: OutputLocation
    Type: Map
    Schema:
      s3_bucket_name: S3Location.OutputS3BucketName
      s3_key_prefix: S3Location.OutputS3KeyPrefix
      s3_region: S3Location.OutputS3Region
  schedule_expression: ScheduleExpression
  sync_compliance: SyncCompliance
  targets:
    To: Targets
    Type: List
    Schema:
      key: Key
      values: Values
  wait_for_success_timeout_seconds: WaitForSuccessTimeoutSeconds
Attributes:
  arn: {Value: '"arn:${partition}:ssm:${region}:${account}:association/${ref()}"'}
  association_id: AssociationId
  id: {Value: ref()}
# Unmapped: parameters, tags
