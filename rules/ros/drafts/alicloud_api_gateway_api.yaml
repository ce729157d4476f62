Version: 1
Draft: true
ResourceType: {From: alicloud_api_gateway_api, To: ALIYUN::ApiGateway::Api}
Properties:
  auth_type: AuthType
  description: Description
  force_nonce_check: ForceNonceCheck
  group_id: GroupId
  name: ApiName
Attributes:
  api_id: ApiId
# Unmapped: backend_enabled, backend_id, constant_parameters, fc_service_config, http_service_config, http_vpc_service_config, mock_service_config, request_config, request_parameters, service_type, stage_names, system_parameters
