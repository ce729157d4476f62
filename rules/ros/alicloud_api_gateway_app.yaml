Version: 1
ResourceType: {From: alicloud_api_gateway_app, To: ALIYUN::ApiGateway::App}
Properties:
  name: AppName
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: AppId
Checked: source
