Version: 1
Draft: true
ResourceType: {From: alicloud_apig_environment, To: ALIYUN::APIG::Environment}
Properties:
  description: Description
  environment_name: EnvironmentName
  gateway_id: GatewayId
# Unmapped: resource_group_id
