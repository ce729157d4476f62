Version: 1
Draft: true
ResourceType: {From: aws_fis_experiment_template, To: AWS::FIS::ExperimentTemplate}
Properties:
  description: Description
  experiment_options:
    To: ExperimentOptions
    Type: Map
    Schema:
      account_targeting: AccountTargeting
      empty_target_resolution_mode: EmptyTargetResolutionMode
  log_configuration:
    To: LogConfiguration
    Type: Map
    Schema:
      cloudwatch_logs_configuration:
        To: CloudWatchLogsConfiguration
        Type: Map
        Schema:
          log_group_arn: LogGroupArn
      log_schema_version: LogSchemaVersion
      s3_configuration:
        To: S3Configuration
        Type: Map
        Schema:
          bucket_name: BucketName
          prefix: Prefix
  role_arn: RoleArn
  stop_condition:
    To: StopConditions
    Type: List
    Schema:
      source: Source
      value: Value
  tags: Tags
Attributes:
  id: {Value: ref()}
# Unmapped: action, experiment_report_configuration, target
