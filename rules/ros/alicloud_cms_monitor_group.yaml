Version: 1
ResourceType: {From: alicloud_cms_monitor_group, To: ALIYUN::CMS::MonitorGroup}
Properties:
  monitor_group_name: GroupName
  contact_groups: {To: ContactGroups, Handler: comma_join}
Attributes:
  id: GroupId
Checked: source
