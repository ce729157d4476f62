Version: 1
ResourceType: {From: alicloud_edas_deploy_group, To: ALIYUN::EDAS::DeployGroup}
Properties:
  app_id: AppId
  group_name: GroupName
Attributes:
  id: {Value: '"${self.app_id}:${self.group_name}:${att("Id")}"'}
Checked: source
