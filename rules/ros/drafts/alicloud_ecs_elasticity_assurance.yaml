Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_elasticity_assurance, To: ALIYUN::ECS::ElasticityAssurance}
Properties:
  auto_renew: AutoRenew
  auto_renew_period: AutoRenewPeriod
  description: Description
  instance_amount: InstanceAmount
  instance_type: InstanceTypes
  period: Period
  period_unit: PeriodUnit
  resource_group_id: ResourceGroupId
  start_time: StartTime
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: assurance_times, auto_renew_period_unit, private_pool_options_match_criteria, private_pool_options_name, zone_ids
