Version: 1
ResourceType: {From: aws_glue_job, To: AWS::Glue::Job}
Properties:
  role_arn: Role
  name: Name
  description: Description
  default_arguments: DefaultArguments
  non_overridable_arguments: NonOverridableArguments
  execution_class: ExecutionClass
  glue_version: GlueVersion
  job_mode: JobMode
  job_run_queuing_enabled: JobRunQueuingEnabled
  maintenance_window: MaintenanceWindow
  max_capacity: {To: MaxCapacity, Unpinned: it follows from the workers}
  max_retries: MaxRetries
  number_of_workers: NumberOfWorkers
  worker_type: WorkerType
  security_configuration: SecurityConfiguration
  timeout: {To: Timeout, ZeroIsUnset: true}
  connections: Connections.Connections
  command: {To: Command, Type: Map, Schema: {name: {To: Name, Default: glueetl}, python_version: PythonVersion, runtime: Runtime, script_location: ScriptLocation}}
  execution_property: {To: ExecutionProperty, Type: Map, Schema: {max_concurrent_runs: {To: MaxConcurrentRuns, Default: 1}}}
  notification_property: {To: NotificationProperty, Type: Map, Schema: {notify_delay_after: NotifyDelayAfter}}
  tags: Tags
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:glue:${region}:${account}:job/${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Written: [MaxRetries=0, JobRunQueuingEnabled=false]
      Reason: the provider leaves these out, and a job then has no retries and no queue
