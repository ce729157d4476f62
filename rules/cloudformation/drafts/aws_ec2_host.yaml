Version: 1
Draft: true
ResourceType: {From: aws_ec2_host, To: AWS::EC2::Host}
Properties:
  asset_id: AssetId
  auto_placement: AutoPlacement
  availability_zone: AvailabilityZone
  host_recovery: HostRecovery
  instance_family: InstanceFamily
  instance_type: InstanceType
  outpost_arn: OutpostArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:dedicated-host/${ref()}"'}
  id: {Value: ref()}
