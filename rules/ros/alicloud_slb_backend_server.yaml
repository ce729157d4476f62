Version: 1
ResourceType: {From: alicloud_slb_backend_server, To: ALIYUN::SLB::BackendServerAttachment}
Properties:
  load_balancer_id: LoadBalancerId
  delete_protection_validation: {Harmless: it only makes Terraform refuse to delete this from a protected load balancer}
  backend_servers: {To: BackendServers, Type: List, Schema: {server_id: ServerId, server_ip: ServerIp, type: {To: Type, Default: ecs}, weight: Weight}}
Attributes:
  id: LoadBalancerId
