Version: 1
ResourceType: {From: alicloud_ddoscoo_port, To: ALIYUN::DDoSPro::Port}
Properties:
  instance_id: InstanceId
  frontend_port: FrontendPort
  frontend_protocol: FrontendProtocol
  backend_port: BackendPort
  real_servers: RealServers
Attributes:
  id: {Value: '"${self.instance_id}:${att("FrontendPort")}:${self.frontend_protocol}"'}
Checked: source
