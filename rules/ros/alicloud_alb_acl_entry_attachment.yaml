Version: 1
ResourceType: {From: alicloud_alb_acl_entry_attachment}
Fold:
  - {Into: self.acl_id, Type: alicloud_alb_acl, Set: {AclEntries: '[{Entry = self.entry, Description = self.description}]'}}
Attributes:
  id: {Value: '"${self.acl_id}:${self.entry}"'}
