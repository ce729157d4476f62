Version: 1
ResourceType: {From: alicloud_api_gateway_app_attachment, To: ALIYUN::ApiGateway::Authorization}
Properties:
  group_id: GroupId
  api_id: ApiIds.0
  app_id: AppIds.0
  stage_name: StageName
Attributes:
  id: {Value: '"${self.group_id}:${self.api_id}:${self.app_id}:${self.stage_name}"'}
Checked: source
