Version: 1
Draft: true
ResourceType: {From: alicloud_ddoscoo_port, To: ALIYUN::DDoSPro::Port}
Properties:
  backend_port: BackendPort
  frontend_port: FrontendPort
  frontend_protocol: FrontendProtocol
  instance_id: InstanceId
  real_servers: RealServers
# Unmapped: config
