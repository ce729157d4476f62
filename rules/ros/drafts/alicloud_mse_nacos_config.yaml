Version: 1
Draft: true
ResourceType: {From: alicloud_mse_nacos_config, To: ALIYUN::MSE::NacosConfig}
Properties:
  app_name: AppName
  beta_ips: BetaIps
  content: Content
  data_id: DataId
  desc: Desc
  group: Group
  instance_id: InstanceId
  namespace_id: NamespaceId
  tags: Tags
  type: Type
# Unmapped: accept_language
