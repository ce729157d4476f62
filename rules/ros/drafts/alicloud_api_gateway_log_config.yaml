Version: 1
Draft: true
ResourceType: {From: alicloud_api_gateway_log_config, To: ALIYUN::ApiGateway::LogConfig}
Properties:
  sls_log_store: SlsLogStore
  sls_project: SlsProject
# Unmapped: log_type
