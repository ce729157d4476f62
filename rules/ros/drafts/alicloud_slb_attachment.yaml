Version: 1
Draft: true
ResourceType: {From: alicloud_slb_attachment, To: ALIYUN::SLB::BackendServerAttachment}
Properties:
  load_balancer_id: LoadBalancerId
Attributes:
  backend_servers: BackendServers
# Unmapped: backend_servers, delete_protection_validation, instance_ids, server_type, weight
