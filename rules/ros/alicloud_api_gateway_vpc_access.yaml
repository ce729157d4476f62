Version: 1
ResourceType: {From: alicloud_api_gateway_vpc_access, To: ALIYUN::ApiGateway::VpcAccessConfig}
Properties:
  name: Name
  vpc_id: VpcId
  instance_id: InstanceId
  port: Port
Attributes:
  id: {Value: '"${self.name}:${self.vpc_id}:${self.instance_id}:${self.port}"'}
Checked: source
