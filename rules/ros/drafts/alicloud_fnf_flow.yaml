Version: 1
Draft: true
ResourceType: {From: alicloud_fnf_flow, To: ALIYUN::FNF::Flow}
Properties:
  definition: Definition
  description: Description
  name: Name
  role_arn: RoleArn
Attributes:
  last_modified_time: LastModifiedTime
# Unmapped: type
