Version: 1
ResourceType: {From: alicloud_cms_alarm_contact_group, To: ALIYUN::CMS::ContactGroup}
Properties:
  alarm_contact_group_name: ContactGroupName
  enable_subscribed: EnableSubscribed
  contacts: {To: ContactNames, Default: [], KeepEmpty: true}
  describe: {To: Describe, Default: "", KeepEmpty: true}
Attributes:
  id: ContactGroupName
Checked: source
