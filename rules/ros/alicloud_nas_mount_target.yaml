Version: 1
ResourceType: {From: alicloud_nas_mount_target, To: ALIYUN::NAS::MountTarget}
Checked: source
Properties:
  file_system_id: FileSystemId
  access_group_name: AccessGroupName
  vswitch_id: VSwitchId
  security_group_id: SecurityGroupId
  dual_stack: EnableIpv6
  status: Status
  network_type: {To: NetworkType, Default: Vpc} # the provider sends Vpc even with no vSwitch
Set:
  VpcId: vpc
Let:
  vswitch: self.vswitch_id
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: 'given(self.vpc_id) ? self.vpc_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: 'outside && !given(self.vpc_id)', Set: {VSwitchId: vswitch}}
Checks:
  - When: '!given(self.access_group_name)'
    Warning: Terraform names no access group but ROS uses DEFAULT_VPC_GROUP_NAME, which admits the whole VPC; set access_group_name
Attributes:
  id: {Value: '"${self.file_system_id}:${att("MountTargetDomain")}"'}
  mount_target_domain: MountTargetDomain
  vpc_id: {Value: vpc}
  status: {Value: '"Active"'}
