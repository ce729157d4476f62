Version: 1
Draft: true
ResourceType: {From: alicloud_eip_association, To: ALIYUN::VPC::EIPAssociation}
Properties:
  allocation_id: AllocationId
  instance_id: InstanceId
  mode: Mode
  private_ip_address: PrivateIpAddress
# Unmapped: force, instance_type, vpc_id
