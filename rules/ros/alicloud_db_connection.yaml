Version: 1
ResourceType: {From: alicloud_db_connection, To: ALIYUN::RDS::Connection}
Let:
  prefix: 'first(self.connection_prefix, "${self.instance_id}tf")'
Properties:
  instance_id: DBInstanceId
  babelfish_port: BabelfishPort
  port: {To: Port, Default: "3306"}
Set: {ConnectionStringPrefix: prefix}
Attributes:
  id: {Value: '"${self.instance_id}:${prefix}"'}
  connection_string: ConnectionString
  connection_prefix: {Value: prefix}
  babelfish_port: BabelfishPort
Checked: source
