Version: 1
ResourceType: {From: aws_cloudfront_origin_request_policy, To: AWS::CloudFront::OriginRequestPolicy}
Properties:
  name: OriginRequestPolicyConfig.Name
  comment: OriginRequestPolicyConfig.Comment
  cookies_config:
    To: OriginRequestPolicyConfig.CookiesConfig
    Type: Map
    Schema:
      cookie_behavior: CookieBehavior
      cookies: {Type: Map, Schema: {items: Cookies}}
  headers_config:
    To: OriginRequestPolicyConfig.HeadersConfig
    Type: Map
    Schema:
      header_behavior: {To: HeaderBehavior, Default: none}
      headers: {Type: Map, Schema: {items: Headers}}
  query_strings_config:
    To: OriginRequestPolicyConfig.QueryStringsConfig
    Type: Map
    Schema:
      query_string_behavior: QueryStringBehavior
      query_strings: {Type: Map, Schema: {items: QueryStrings}}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:cloudfront::${account}:origin-request-policy/${ref()}"'}
