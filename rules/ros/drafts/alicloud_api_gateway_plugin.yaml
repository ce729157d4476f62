Version: 1
Draft: true
ResourceType: {From: alicloud_api_gateway_plugin, To: ALIYUN::ApiGateway::Plugin}
Properties:
  description: Description
  plugin_data: PluginData
  plugin_name: PluginName
  plugin_type: PluginType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: PluginId
