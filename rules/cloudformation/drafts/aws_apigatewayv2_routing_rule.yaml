Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_routing_rule, To: AWS::ApiGatewayV2::RoutingRule}
Properties:
  action:
    To: Actions
    Type: List
    Schema:
      invoke_api:
        To: InvokeApi
        Type: Map
        Schema:
          api_id: ApiId
          stage: Stage
          strip_base_path: StripBasePath
  condition:
    To: Conditions
    Type: List
    Schema:
      match_base_paths:
        To: MatchBasePaths
        Type: Map
        Schema:
          any_of: AnyOf
      match_headers:
        To: MatchHeaders
        Type: Map
        Schema:
          any_of:
            To: AnyOf
            Type: List
            Schema:
              header: Header
              value_glob: ValueGlob
  domain_name: {To: DomainNameArn, Value: '"arn:${partition}:apigateway:${region}:${account}:/domainnames/${value}"'}
  priority: Priority
Attributes:
  routing_rule_arn: RoutingRuleArn
  routing_rule_id: RoutingRuleId
