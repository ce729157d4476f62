Version: 1
Draft: true
ResourceType: {From: alicloud_arms_alert_contact_group, To: ALIYUN::ARMS::AlertContactGroup}
Properties:
  contact_ids: ContactIds
Attributes:
  id: ContactGroupId
# Unmapped: alert_contact_group_name
