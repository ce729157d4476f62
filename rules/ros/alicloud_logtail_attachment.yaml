Version: 1
ResourceType: {From: alicloud_logtail_attachment, To: ALIYUN::SLS::ApplyConfigToMachineGroup}
Properties:
  project: ProjectName
  logtail_config_name: ConfigName
  machine_group_name: GroupName
Attributes:
  id: {Value: '"${self.project}:${self.logtail_config_name}:${self.machine_group_name}"'}
Checked: source
