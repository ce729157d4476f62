Version: 1
Draft: true
ResourceType: {From: aws_mwaa_environment, To: AWS::MWAA::Environment}
Properties:
  airflow_configuration_options: AirflowConfigurationOptions
  airflow_version: AirflowVersion
  dag_s3_path: DagS3Path
  endpoint_management: EndpointManagement
  environment_class: EnvironmentClass
  execution_role_arn: ExecutionRoleArn
  kms_key: KmsKey
  logging_configuration:
    To: LoggingConfiguration
    Type: Map
    Schema:
      dag_processing_logs:
        To: DagProcessingLogs
        Type: Map
        Schema:
          enabled: Enabled
          log_level: LogLevel
      scheduler_logs:
        To: SchedulerLogs
        Type: Map
        Schema:
          enabled: Enabled
          log_level: LogLevel
      task_logs:
        To: TaskLogs
        Type: Map
        Schema:
          enabled: Enabled
          log_level: LogLevel
      webserver_logs:
        To: WebserverLogs
        Type: Map
        Schema:
          enabled: Enabled
          log_level: LogLevel
      worker_logs:
        To: WorkerLogs
        Type: Map
        Schema:
          enabled: Enabled
          log_level: LogLevel
  max_webservers: MaxWebservers
  max_workers: MaxWorkers
  min_webservers: MinWebservers
  min_workers: MinWorkers
  name: Name
  network_configuration:
    To: NetworkConfiguration
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
  plugins_s3_object_version: PluginsS3ObjectVersion
  plugins_s3_path: PluginsS3Path
  requirements_s3_object_version: RequirementsS3ObjectVersion
  requirements_s3_path: RequirementsS3Path
  schedulers: Schedulers
  source_bucket_arn: SourceBucketArn
  startup_script_s3_object_version: StartupScriptS3ObjectVersion
  startup_script_s3_path: StartupScriptS3Path
  tags: Tags
  webserver_access_mode: WebserverAccessMode
  weekly_maintenance_window_start: WeeklyMaintenanceWindowStart
  worker_replacement_strategy: WorkerReplacementStrategy
Attributes:
  arn: Arn
  database_vpc_endpoint_service: DatabaseVpcEndpointService
  id: {Value: ref()}
  webserver_url: WebserverUrl
  webserver_vpc_endpoint_service: WebserverVpcEndpointService
