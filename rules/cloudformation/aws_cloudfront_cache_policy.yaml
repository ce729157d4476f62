Version: 1
ResourceType: {From: aws_cloudfront_cache_policy, To: AWS::CloudFront::CachePolicy}
Properties:
  name: CachePolicyConfig.Name
  comment: CachePolicyConfig.Comment
  min_ttl: {To: CachePolicyConfig.MinTTL, Default: 0}
  default_ttl: {To: CachePolicyConfig.DefaultTTL, Default: 86400}
  max_ttl: {To: CachePolicyConfig.MaxTTL, Default: 31536000}
  parameters_in_cache_key_and_forwarded_to_origin:
    To: CachePolicyConfig.ParametersInCacheKeyAndForwardedToOrigin
    Type: Map
    Schema:
      enable_accept_encoding_brotli: EnableAcceptEncodingBrotli
      enable_accept_encoding_gzip: {To: EnableAcceptEncodingGzip, Default: false}
      cookies_config: {To: CookiesConfig, Type: Map, Schema: {cookie_behavior: CookieBehavior, cookies: {Type: Map, Schema: {items: Cookies}}}}
      headers_config:
        To: HeadersConfig
        Type: Map
        Schema:
          header_behavior: {To: HeaderBehavior, Default: none}
          headers: {Type: Map, Schema: {items: Headers}}
      query_strings_config:
        To: QueryStringsConfig
        Type: Map
        Schema:
          query_string_behavior: QueryStringBehavior
          query_strings: {Type: Map, Schema: {items: QueryStrings}}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:cloudfront::${account}:cache-policy/${ref()}"'}
