Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_hpc_cluster, To: ALIYUN::ECS::HpcCluster}
Properties:
  description: Description
  name: Name
Attributes:
  id: HpcClusterId
