Version: 1
ResourceType: {From: alicloud_polardb_endpoint_address, To: ALIYUN::POLARDB::DBClusterEndpointAddress}
Properties:
  db_cluster_id: DBClusterId
  db_endpoint_id: DBEndpointId
  connection_prefix: ConnectionStringPrefix
  net_type: {To: NetType, Default: Public}
Attributes:
  id: {Value: '"${self.db_cluster_id}:${self.db_endpoint_id}"'}
  connection_string: ConnectionString
Checked: source
