Version: 1
Draft: true
ResourceType: {From: alicloud_ens_security_group, To: ALIYUN::ENS::SecurityGroup}
Properties:
  description: Description
  security_group_name: SecurityGroupName
Attributes:
  id: SecurityGroupId
# Unmapped: permissions
