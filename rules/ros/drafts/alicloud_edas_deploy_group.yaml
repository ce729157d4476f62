Version: 1
Draft: true
ResourceType: {From: alicloud_edas_deploy_group, To: ALIYUN::EDAS::DeployGroup}
Properties:
  app_id: AppId
  group_name: GroupName
