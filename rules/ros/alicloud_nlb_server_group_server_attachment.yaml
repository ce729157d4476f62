Version: 1
ResourceType: {From: alicloud_nlb_server_group_server_attachment, To: ALIYUN::NLB::BackendServerAttachment}
Checked: source
Properties:
  server_group_id: ServerGroupId
  server_id: Servers.0.ServerId
  server_type: Servers.0.ServerType
  server_ip: Servers.0.ServerIp
  port: {To: Servers.0.Port, Default: 0} # sent though unset
  weight: Servers.0.Weight # unlike an ALB server's, it is not sent if unset, and the service gives 100
  description: Servers.0.Description
Attributes:
  id:
    Value: >-
      given(self.server_ip) ?
      "${att("ServerGroupId")}_${self.server_id}_${self.server_ip}_${self.server_type}_${self.port}" :
      unsupported("the id holds server_ip, which is not set")
