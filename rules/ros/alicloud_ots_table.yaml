Version: 1
ResourceType: {From: alicloud_ots_table, To: ALIYUN::OTS::Table}
Properties:
  instance_name: InstanceName
  table_name: TableName
  time_to_live: TimeToLive
  max_version: MaxVersions
  deviation_cell_version_in_sec: {To: DeviationCellVersionInSec, Default: "86400"}
  primary_key:
    To: PrimaryKey
    Type: List
    Schema:
      name: Name
      type: {To: Type, Values: {Integer: INTEGER, String: STRING, Binary: BINARY}}
  defined_column:
    To: Columns
    Type: List
    Schema:
      name: Name
      type: {To: Type, Values: {Integer: INTEGER, String: STRING, Binary: BINARY, Double: DOUBLE, Boolean: BOOLEAN}}
  allow_update: {Default: true, Only: [true], Harmless: a new table allows updates}
  enable_sse: {Only: [false], Harmless: a table is not encrypted unless asked}
Attributes:
  id: {Value: '"${self.instance_name}:${att("TableName")}"'}
