Version: 1
Draft: true
ResourceType: {From: alicloud_api_gateway_app_attachment, To: ALIYUN::ApiGateway::Authorization}
Properties:
  group_id: GroupId
  stage_name: StageName
# Unmapped: api_id, app_id
