Version: 1
Draft: true
ResourceType: {From: alicloud_ons_group, To: ALIYUN::ROCKETMQ::Group}
Properties:
  group_id: GroupId
  group_type: {To: GroupType, Default: tcp}
  instance_id: InstanceId
  remark: Remark
Attributes:
  group_id: GroupId
# Unmapped: group_name, read_enable, tags
