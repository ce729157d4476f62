Version: 1
Draft: true
ResourceType: {From: alicloud_alb_listener_acl_attachment, To: ALIYUN::ALB::AclAssociation}
Properties:
  acl_type: AclType
  listener_id: ListenerId
# Unmapped: acl_id
