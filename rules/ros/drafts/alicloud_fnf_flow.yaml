Version: 1
Draft: true
ResourceType: {From: alicloud_fnf_flow, To: ALIYUN::FNF::Flow}
Properties:
  definition: Definition
  description: Description
  name: Name
  role_arn: RoleArn
Attributes:
  flow_id: Id
  last_modified_time: LastModifiedTime
# Unmapped: type
