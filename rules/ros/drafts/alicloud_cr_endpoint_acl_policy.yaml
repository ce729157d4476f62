Version: 1
Draft: true
ResourceType: {From: alicloud_cr_endpoint_acl_policy, To: ALIYUN::CR::InstanceEndpointAclPolicy}
Properties:
  endpoint_type: EndpointType
  entry: Entry
  instance_id: InstanceId
  module_name: ModuleName
# Unmapped: description
