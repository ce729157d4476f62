Version: 1
ResourceType: {From: alicloud_slb_server_group_server_attachment, To: ALIYUN::SLB::BackendServerToVServerGroupAddition}
Checked: source
Properties:
  server_group_id: VServerGroupId
  server_id: BackendServers.0.ServerId
  port: BackendServers.0.Port
  weight: {To: BackendServers.0.Weight, Default: 100} # the service's default; the provider sends 0 only if it is written
  type: {To: BackendServers.0.Type, Default: ecs}
  description: BackendServers.0.Description
Attributes:
  id: {Value: '"${att("VServerGroupId")}:${self.server_id}:${self.port}"'}
