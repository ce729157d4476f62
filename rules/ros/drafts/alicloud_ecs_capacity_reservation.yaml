Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_capacity_reservation, To: ALIYUN::ECS::CapacityReservation}
Properties:
  description: Description
  end_time: EndTime
  end_time_type: EndTimeType
  instance_amount: InstanceAmount
  instance_type: InstanceType
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: capacity_reservation_name, dry_run, match_criteria, platform, zone_ids
