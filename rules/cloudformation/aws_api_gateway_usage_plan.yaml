Version: 1
ResourceType: {From: aws_api_gateway_usage_plan, To: AWS::ApiGateway::UsagePlan}
Properties:
  name: UsagePlanName
  description: Description
  api_stages:
    To: ApiStages
    Type: List
    Schema:
      api_id: ApiId
      stage: Stage
      throttle: {To: Throttle, Value: '{for t in value : t.path => {BurstLimit = first(t.burst_limit, 0), RateLimit = first(t.rate_limit, 0)}}'}
  quota_settings:
    To: Quota
    Type: Map
    Schema:
      limit: Limit
      offset: {To: Offset, Default: 0}
      period: Period
  throttle_settings:
    To: Throttle
    Type: Map
    Schema:
      burst_limit: {To: BurstLimit, Default: 0}
      rate_limit: RateLimit
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:apigateway:${region}::/usageplans/${ref()}"'}
