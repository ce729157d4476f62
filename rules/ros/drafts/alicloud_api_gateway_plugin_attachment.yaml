Version: 1
Draft: true
ResourceType: {From: alicloud_api_gateway_plugin_attachment, To: ALIYUN::ApiGateway::PluginAttachment}
Properties:
  api_id: ApiId
  plugin_id: PluginId
  stage_name: StageName
# Unmapped: group_id
