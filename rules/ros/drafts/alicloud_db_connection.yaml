Version: 1
Draft: true
ResourceType: {From: alicloud_db_connection, To: ALIYUN::RDS::Connection}
Properties:
  babelfish_port: BabelfishPort
  port: {To: Port, Default: "3306"}
Attributes:
  babelfish_port: BabelfishPort
  connection_string: ConnectionString
# Unmapped: connection_prefix, instance_id
