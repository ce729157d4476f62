Version: 1
Draft: true
ResourceType: {From: alicloud_kvstore_connection, To: ALIYUN::REDIS::Connection}
Properties:
  connection_string_prefix: ConnectionStringPrefix
  instance_id: InstanceId
  port: Port
Attributes:
  connection_string: ConnectionString
