Version: 1
Draft: true
ResourceType: {From: alicloud_ots_table, To: ALIYUN::OTS::Table}
Properties:
  deviation_cell_version_in_sec: DeviationCellVersionInSec
  instance_name: InstanceName
  primary_key:
    To: PrimaryKey
    Type: List
    Schema:
      name: Name
  table_name: TableName
  time_to_live: TimeToLive
# Unmapped: allow_update, defined_column, enable_sse, max_version, primary_key.type, sse_key_id, sse_key_type, sse_role_arn
