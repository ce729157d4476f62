Version: 1
Draft: true
ResourceType: {From: alicloud_api_gateway_app, To: ALIYUN::ApiGateway::App}
Properties:
  description: Description
  name: AppName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: AppId
