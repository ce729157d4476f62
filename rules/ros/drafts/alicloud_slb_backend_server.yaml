Version: 1
Draft: true
ResourceType: {From: alicloud_slb_backend_server, To: ALIYUN::SLB::BackendServerAttachment}
Properties:
  backend_servers:
    To: BackendServers
    Type: List
    Schema:
      server_id: ServerId
      server_ip: ServerIp
      type: Type
      weight: Weight
  load_balancer_id: LoadBalancerId
# Unmapped: delete_protection_validation
