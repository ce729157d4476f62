Version: 1
ResourceType: {From: alicloud_slb_backend_server, To: ALIYUN::SLB::BackendServerAttachment}
Checked: source
Properties:
  load_balancer_id: LoadBalancerId
  delete_protection_validation: {OnDelete: "Terraform refuses to delete this from a protected load balancer, and the stack does not; give it a Retain policy or protect the stack"}
  backend_servers: {To: BackendServers, Type: List, Schema: {server_id: ServerId, server_ip: ServerIp, type: {To: Type, Default: ecs}, weight: Weight}}
Attributes:
  id: LoadBalancerId
