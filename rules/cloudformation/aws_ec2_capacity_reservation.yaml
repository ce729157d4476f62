Version: 1
ResourceType: {From: aws_ec2_capacity_reservation, To: AWS::EC2::CapacityReservation}
Properties:
  availability_zone: AvailabilityZone
  instance_count: InstanceCount
  instance_platform: InstancePlatform
  instance_type: InstanceType
  ebs_optimized: {To: EbsOptimized, Default: false}
  end_date: EndDate
  end_date_type: {To: EndDateType, Default: unlimited}
  ephemeral_storage: {To: EphemeralStorage, Default: false}
  instance_match_criteria: InstanceMatchCriteria
  outpost_arn: OutPostArn
  placement_group_arn: PlacementGroupArn
  tenancy: {To: Tenancy, Default: default}
  tags: {To: TagSpecifications, Value: 'given(pairs(value)) ? [{ResourceType = "capacity-reservation", Tags = pairs(value)}] : null'}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:capacity-reservation/${ref()}"'}
  owner_id: {Value: account}
