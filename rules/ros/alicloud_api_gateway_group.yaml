Version: 1
ResourceType: {From: alicloud_api_gateway_group, To: ALIYUN::ApiGateway::Group}
Properties:
  name: GroupName
  description: Description
  base_path: BasePath
  instance_id: InstanceId
  vpc_intranet_enable: VpcIntranetEnable
Attributes:
  id: GroupId
  sub_domain: SubDomain
Checked: source
