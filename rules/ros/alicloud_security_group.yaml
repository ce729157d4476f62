Version: 1
ResourceType: {From: alicloud_security_group, To: ALIYUN::ECS::SecurityGroup}
Checked: source
Properties:
  security_group_name: SecurityGroupName
  name: SecurityGroupName
  description: Description
  vpc_id: VpcId
  resource_group_id: ResourceGroupId
  security_group_type: {To: SecurityGroupType, Default: normal}
  tags: {To: Tags, Handler: tags_dict_to_list}
  # The provider drops it for an enterprise group.
  inner_access_policy: {When: self.security_group_type != "enterprise", Harmless: members of a normal group reach each other}
  inner_access: {Harmless: members of a normal group reach each other and those of an enterprise group do not}
Checks:
  - When: self.inner_access_policy == "Drop"
    Argument: inner_access_policy
    Error: ROS cannot change access within a group; call ModifySecurityGroupPolicy after deployment
  - When: 'given(self.inner_access) ? self.inner_access == (self.security_group_type == "enterprise") : false'
    Argument: inner_access
    Error: ROS cannot change access within a group; call ModifySecurityGroupPolicy after deployment
Attributes:
  id: SecurityGroupId
  security_group_name: SecurityGroupName
  name: SecurityGroupName
  description: {Value: '""'}
