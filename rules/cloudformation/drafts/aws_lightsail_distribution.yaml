Version: 1
Draft: true
ResourceType: {From: aws_lightsail_distribution, To: AWS::Lightsail::Distribution}
Properties:
  bundle_id: BundleId
  cache_behavior:
    To: CacheBehaviors
    Type: List
    Schema:
      behavior: Behavior
      path: Path
  cache_behavior_settings:
    To: CacheBehaviorSettings
    Type: Map
    Schema:
      allowed_http_methods: AllowedHTTPMethods
      cached_http_methods: CachedHTTPMethods
      default_ttl: DefaultTTL
      forwarded_cookies:
        To: ForwardedCookies
        Type: Map
        Schema:
          cookies_allow_list: CookiesAllowList
          option: Option
      forwarded_headers:
        To: ForwardedHeaders
        Type: Map
        Schema:
          headers_allow_list: HeadersAllowList
          option: Option
      forwarded_query_strings:
        To: ForwardedQueryStrings
        Type: Map
        Schema:
          option: Option
      maximum_ttl: MaximumTTL
      minimum_ttl: MinimumTTL
  certificate_name: CertificateName
  default_cache_behavior:
    To: DefaultCacheBehavior
    Type: Map
    Schema:
      behavior: Behavior
  ip_address_type: IpAddressType
  is_enabled: IsEnabled
  name: DistributionName
  origin:
    To: Origin
    Type: Map
    Schema:
      name: Name
      protocol_policy: ProtocolPolicy
      region_name: RegionName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DistributionArn
  id: {Value: ref()}
  status: Status
# Unmapped: cache_behavior_settings.forwarded_query_strings.query_strings_allowed_list
