Version: 1
Draft: true
ResourceType: {From: alicloud_polardb_endpoint_address, To: ALIYUN::POLARDB::DBClusterEndpointAddress}
Properties:
  db_cluster_id: DBClusterId
  db_endpoint_id: DBEndpointId
  net_type: NetType
Attributes:
  connection_string: ConnectionString
# Unmapped: connection_prefix, port
