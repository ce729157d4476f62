Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_network_acl_attachment, To: ALIYUN::VPC::NetworkAclAssociation}
Properties:
  network_acl_id: NetworkAclId
# Unmapped: resource_id, resource_type
