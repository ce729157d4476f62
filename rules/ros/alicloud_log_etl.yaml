Version: 1
ResourceType: {From: alicloud_log_etl, To: ALIYUN::SLS::Etl}
Properties:
  project: ProjectName
  etl_name: Name
  display_name: DisplayName
  description: Description
  schedule: {To: Schedule.Type, Default: Resident}
  logstore: Configuration.Logstore
  script: Configuration.Script
  parameters: Configuration.Parameters
  role_arn: Configuration.RoleArn
  from_time: Configuration.FromTime
  to_time: Configuration.ToTime
  version: {To: Configuration.Version, Default: 2}
  etl_type: {Default: ETL, Only: [ETL], Harmless: that is the only type}
  status: {Only: [RUNNING], Harmless: a new job runs}
  access_key_id: {Unsupported: ROS takes no access key here; use role_arn}
  access_key_secret: {Unsupported: ROS takes no access key here; use role_arn}
  etl_sinks:
    To: Configuration.Sinks
    Type: List
    Schema:
      name: Name
      endpoint: Endpoint
      project: Project
      logstore: Logstore
      role_arn: RoleArn
      type: {To: Type, Default: AliyunLOG}
      access_key_id: {Unsupported: ROS takes no access key here; use role_arn}
      access_key_secret: {Unsupported: ROS takes no access key here; use role_arn}
Attributes:
  id: {Value: '"${self.project}:${att("Name")}"'}
