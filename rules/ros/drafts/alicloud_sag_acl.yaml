Version: 1
Draft: true
ResourceType: {From: alicloud_sag_acl, To: ALIYUN::SAG::ACL}
Properties:
  name: Name
Attributes:
  id: AclId
