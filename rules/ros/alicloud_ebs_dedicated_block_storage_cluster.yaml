Version: 1
ResourceType: {From: alicloud_ebs_dedicated_block_storage_cluster, To: ALIYUN::EBS::DedicatedBlockStorageCluster}
Properties:
  dedicated_block_storage_cluster_name: DbscName
  zone_id: Azone
  total_capacity: {To: Capacity, Handler: to_int}
  type: Type
Constants: {Period: 6, PeriodUnit: Month}
Checks:
  - When: 'true'
    Warning: Terraform leaves the length of the subscription to the service and ROS requires one, so the template asks for the shortest, 6 months; change Period to choose
Beside:
  # On destroy, the provider forgets a subscription and leaves it running.
  DeletionPolicy: '"Retain"'
Attributes:
  id: DedicatedBlockStorageClusterId
  dedicated_block_storage_cluster_id: DedicatedBlockStorageClusterId
