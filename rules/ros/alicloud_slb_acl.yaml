Version: 1
ResourceType: {From: alicloud_slb_acl, To: ALIYUN::SLB::AccessControl}
Checked: source
Properties:
  name: {To: AclName, Value: 'anytrue([for space in [" ", "\n", "\t"] : mentions(value, space)]) ? trimspace(value) : value', Respelled: 'trimspace(value)'}
  ip_version: {To: AddressIPVersion, Default: ipv4}
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  entry_list: {To: AclEntries, Type: List, Schema: {entry: Entry, comment: Comment}}
Attributes:
  name: {Value: self.name}
  id: AclId
