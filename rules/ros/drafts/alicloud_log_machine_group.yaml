Version: 1
Draft: true
ResourceType: {From: alicloud_log_machine_group, To: ALIYUN::SLS::MachineGroup}
Properties:
  name: GroupName
# Unmapped: identify_list, identify_type, project, topic
