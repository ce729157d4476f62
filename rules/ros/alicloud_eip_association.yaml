Version: 1
ResourceType: {From: alicloud_eip_association, To: ALIYUN::VPC::EIPAssociation}
Properties:
  allocation_id: AllocationId
  instance_id: InstanceId
  mode: Mode
  private_ip_address: PrivateIpAddress
  instance_type: {Only: [EcsInstance, SlbInstance, Nat, HaVip, NetworkInterface], Harmless: ROS tells the type from instance_id}
  force: {Harmless: it changes only how Terraform unbinds the address}
Attributes:
  id: {Value: '"${att("AllocationId")}:${self.instance_id}"'}
