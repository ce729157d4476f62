Version: 1
ResourceType: {From: alicloud_slb_attachment, To: ALIYUN::SLB::BackendServerAttachment}
Properties:
  load_balancer_id: LoadBalancerId
  delete_protection_validation: {Harmless: it only makes Terraform refuse to delete this from a protected load balancer}
  weight: {Default: 100}
  server_type: {Default: ecs}
  instance_ids: {To: BackendServers, Value: '[for id in value : {ServerId = id, Weight = self.weight, Type = self.server_type}]'}
Attributes:
  id: LoadBalancerId
