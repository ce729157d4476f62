Version: 1
Draft: true
ResourceType: {From: alicloud_alb_acl, To: ALIYUN::ALB::Acl}
Properties:
  acl_entries:
    To: AclEntries
    Type: List
    Schema:
      description: Description
      entry: Entry
  acl_name: AclName
  resource_group_id: ResourceGroupId
Attributes:
  id: AclId
# Unmapped: dry_run, tags
