Version: 1
Draft: true
ResourceType: {From: alicloud_security_group, To: ALIYUN::ECS::SecurityGroup}
Properties:
  description: Description
  name: SecurityGroupName
  resource_group_id: ResourceGroupId
  security_group_name: SecurityGroupName
  security_group_type: SecurityGroupType
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  id: SecurityGroupId
  name: SecurityGroupName
  security_group_name: SecurityGroupName
# Unmapped: inner_access, inner_access_policy
