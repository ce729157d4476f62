Version: 1
Draft: true
ResourceType: {From: aws_lightsail_instance, To: AWS::Lightsail::Instance}
Properties:
  add_on:
    To: AddOns
    Type: List
    Schema:
      status: Status
      type: AddOnType
  availability_zone: AvailabilityZone
  blueprint_id: BlueprintId
  bundle_id: BundleId
  key_pair_name: KeyPairName
  name: InstanceName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: InstanceArn
  ipv6_addresses: Ipv6Addresses
  is_static_ip: IsStaticIp
  private_ip_address: PrivateIpAddress
  public_ip_address: PublicIpAddress
  username: UserName
# Unmapped: add_on.snapshot_time, ip_address_type, user_data
