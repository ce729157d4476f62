Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_dedicated_host, To: ALIYUN::ECS::DedicatedHost}
Properties:
  action_on_maintenance: {To: ActionOnMaintenance, Default: Stop}
  auto_placement: {To: AutoPlacement, Default: "on"}
  auto_release_time: AutoReleaseTime
  auto_renew_period: AutoRenewPeriod
  cpu_over_commit_ratio: CpuOverCommitRatio
  dedicated_host_cluster_id: DedicatedHostClusterId
  dedicated_host_name: DedicatedHostName
  dedicated_host_type: DedicatedHostType
  description: Description
  min_quantity: MinQuantity
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  zone_id: ZoneId
# Unmapped: auto_renew, detail_fee, dry_run, expired_time, network_attributes, payment_type, sale_cycle
