Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_usage_plan, To: AWS::ApiGateway::UsagePlan}
Properties:
  api_stages:
    To: ApiStages
    Type: List
    Schema:
      api_id: ApiId
      stage: Stage
  description: Description
  name: UsagePlanName
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: api_stages.throttle, product_code, quota_settings, throttle_settings
