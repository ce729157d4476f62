Version: 1
ResourceType: {From: alicloud_sag_acl, To: ALIYUN::SAG::ACL}
Properties:
  name: Name
Attributes:
  id: AclId
Checked: source
