Version: 1
Draft: true
ResourceType: {From: aws_glue_job, To: AWS::Glue::Job}
Properties:
  command:
    To: Command
    Type: Map
    Schema:
      name: Name
      python_version: PythonVersion
      runtime: Runtime
      script_location: ScriptLocation
  default_arguments: DefaultArguments
  description: Description
  execution_class: ExecutionClass
  execution_property:
    To: ExecutionProperty
    Type: Map
    Schema:
      max_concurrent_runs: MaxConcurrentRuns
  glue_version: GlueVersion
  job_mode: JobMode
  job_run_queuing_enabled: JobRunQueuingEnabled
  maintenance_window: MaintenanceWindow
  max_capacity: MaxCapacity
  max_retries: MaxRetries
  name: Name
  non_overridable_arguments: NonOverridableArguments
  notification_property:
    To: NotificationProperty
    Type: Map
    Schema:
      notify_delay_after: NotifyDelayAfter
  number_of_workers: NumberOfWorkers
  security_configuration: SecurityConfiguration
  tags: Tags
  timeout: Timeout
  worker_type: WorkerType
# Unmapped: connections, role_arn, source_control_details
