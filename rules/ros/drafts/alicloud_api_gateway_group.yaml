Version: 1
Draft: true
ResourceType: {From: alicloud_api_gateway_group, To: ALIYUN::ApiGateway::Group}
Properties:
  base_path: BasePath
  description: Description
  instance_id: InstanceId
  name: GroupName
  vpc_intranet_enable: VpcIntranetEnable
Attributes:
  id: GroupId
  sub_domain: SubDomain
# Unmapped: user_log_config
