Version: 1
Draft: true
ResourceType: {From: aws_ec2_capacity_reservation, To: AWS::EC2::CapacityReservation}
Properties:
  availability_zone: AvailabilityZone
  ebs_optimized: EbsOptimized
  end_date: EndDate
  end_date_type: EndDateType
  ephemeral_storage: EphemeralStorage
  instance_count: InstanceCount
  instance_match_criteria: InstanceMatchCriteria
  instance_platform: InstancePlatform
  instance_type: InstanceType
  outpost_arn: OutPostArn
  placement_group_arn: PlacementGroupArn
  tenancy: Tenancy
Attributes:
  arn: CapacityReservationArn
  owner_id: OwnerId
# Unmapped: tags
