Version: 1
Draft: true
ResourceType: {From: alicloud_apig_http_api, To: ALIYUN::APIG::HttpApi}
Properties:
  base_path: BasePath
  description: Description
  http_api_name: HttpApiName
  protocols: Protocols
  type: Type
Attributes:
  id: HttpApiId
# Unmapped: ai_protocols, deploy_configs, enable_auth, model_category, resource_group_id
