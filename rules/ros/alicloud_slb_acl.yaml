Version: 1
ResourceType: {From: alicloud_slb_acl, To: ALIYUN::SLB::AccessControl}
Checked: source
Properties:
  name: AclName
  ip_version: {To: AddressIPVersion, Default: ipv4}
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  entry_list: {To: AclEntries, Type: List, Schema: {entry: Entry, comment: Comment}}
Attributes:
  id: AclId
