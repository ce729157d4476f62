Version: 1
Draft: true
ResourceType: {From: alicloud_cen_instance_grant, To: ALIYUN::VPC::GrantInstanceToCen}
Properties:
  cen_id: CenId
  cen_owner_id: CenOwnerId
# Unmapped: child_instance_id
