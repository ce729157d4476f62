Version: 1
ResourceType: {From: alicloud_nlb_server_group_server_attachment, To: ALIYUN::NLB::BackendServerAttachment}
Properties:
  server_group_id: ServerGroupId
  server_id: Servers.0.ServerId
  server_type: Servers.0.ServerType
  server_ip: Servers.0.ServerIp
  port: Servers.0.Port
  weight: Servers.0.Weight
  description: Servers.0.Description
Attributes:
  id:
    Value: >-
      given(self.server_ip) && given(self.port) ?
      "${att("ServerGroupId")}_${self.server_id}_${self.server_ip}_${self.server_type}_${self.port}" :
      unsupported("the id holds server_ip and port, which are not both set")
