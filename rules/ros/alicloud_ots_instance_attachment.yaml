Version: 1
ResourceType: {From: alicloud_ots_instance_attachment, To: ALIYUN::OTS::VpcBinder}
Properties:
  instance_name: InstanceName
  vpc_name: Vpcs.0.InstanceVpcName
  vswitch_id: Vpcs.0.VirtualSwitchId
Set:
  Vpcs.0.VpcId: vpc
  # ROS asks for the instance's network setting again here.
  Vpcs.0.Network: 'peer_type(self.instance_name) == "alicloud_ots_instance" ? lookup({Any = "NORMAL", Vpc = "VPC", ConsoleOrVpc = "VPC_CONSOLE"}, peer(self.instance_name, "accessed_by")) : unsupported("ROS needs the instance''s accessed_by")'
Let:
  vswitch: self.vswitch_id
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: '!given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: outside, Set: {VSwitchId: vswitch}}
Attributes:
  id: {Value: self.instance_name}
  vpc_id: {Value: vpc}
