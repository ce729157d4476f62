Version: 1
ResourceType: {From: alicloud_log_machine_group, To: ALIYUN::SLS::MachineGroup}
Properties:
  project: ProjectName
  name: GroupName
  identify_type: {To: MachineIdentifyType, Default: ip}
  identify_list: MachineList
  topic:
    To: GroupAttribute
    Value: 'jsonencode({groupTopic = value, externalName = ""})'
    Warning: ROS does not publish the form of GroupAttribute, so this follows the Log Service API; check the topic after deployment
Attributes:
  id: {Value: '"${self.project}:${att("GroupName")}"'}
Checked: source
