Version: 1
Draft: true
ResourceType: {From: aws_datasync_task, To: AWS::DataSync::Task}
Properties:
  cloudwatch_log_group_arn: CloudWatchLogGroupArn
  destination_location_arn: DestinationLocationArn
  excludes:
    To: Excludes
    Type: List
    Schema:
      filter_type: FilterType
      value: Value
  includes:
    To: Includes
    Type: List
    Schema:
      filter_type: FilterType
      value: Value
  name: Name
  options:
    To: Options
    Type: Map
    Schema:
      atime: Atime
      bytes_per_second: BytesPerSecond
      gid: Gid
      log_level: LogLevel
      mtime: Mtime
      object_tags: ObjectTags
      overwrite_mode: OverwriteMode
      posix_permissions: PosixPermissions
      preserve_deleted_files: PreserveDeletedFiles
      preserve_devices: PreserveDevices
      security_descriptor_copy_flags: SecurityDescriptorCopyFlags
      task_queueing: TaskQueueing
      transfer_mode: TransferMode
      uid: Uid
      verify_mode: VerifyMode
  schedule:
    To: Schedule
    Type: Map
    Schema:
      schedule_expression: ScheduleExpression
      status: Status
  source_location_arn: SourceLocationArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  task_mode: TaskMode
  task_report_config:
    To: TaskReportConfig
    Type: Map
    Schema:
      output_type: OutputType
      report_level: ReportLevel
Attributes:
  arn: TaskArn
  id: {Value: ref()}
# Unmapped: task_report_config.report_overrides, task_report_config.s3_destination, task_report_config.s3_object_versioning
