Version: 1
ResourceType: {From: alicloud_eip_association, To: ALIYUN::VPC::EIPAssociation}
Checked: source
Properties:
  allocation_id: AllocationId
  instance_id: InstanceId
  mode: Mode
  private_ip_address: PrivateIpAddress
  instance_type: {Only: [EcsInstance, SlbInstance, Nat, HaVip, NetworkInterface], Harmless: ROS tells the type from instance_id}
  force: {OnDelete: "Terraform unbinds the address from a NAT gateway even while SNAT or DNAT entries use it, and ROS has no such setting; delete any entry that is not in the stack first"}
Attributes:
  id: {Value: '"${att("AllocationId")}:${self.instance_id}"'}
