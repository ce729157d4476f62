Version: 1
Draft: true
ResourceType: {From: alicloud_api_gateway_vpc_access, To: ALIYUN::ApiGateway::VpcAccessConfig}
Properties:
  instance_id: InstanceId
  name: Name
  port: Port
  vpc_id: VpcId
# Unmapped: vpc_target_host_name
