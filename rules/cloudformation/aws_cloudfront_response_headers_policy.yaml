Version: 1
ResourceType: {From: aws_cloudfront_response_headers_policy, To: AWS::CloudFront::ResponseHeadersPolicy}
Properties:
  name: ResponseHeadersPolicyConfig.Name
  comment: ResponseHeadersPolicyConfig.Comment
  cors_config:
    To: ResponseHeadersPolicyConfig.CorsConfig
    Type: Map
    Schema:
      access_control_allow_credentials: AccessControlAllowCredentials
      access_control_allow_headers: {To: AccessControlAllowHeaders, Type: Map, Schema: {items: Items}}
      access_control_allow_methods: {To: AccessControlAllowMethods, Type: Map, Schema: {items: Items}}
      access_control_allow_origins: {To: AccessControlAllowOrigins, Type: Map, Schema: {items: Items}}
      access_control_expose_headers: {To: AccessControlExposeHeaders, Type: Map, Schema: {items: Items}}
      access_control_max_age_sec: {To: AccessControlMaxAgeSec, ZeroIsUnset: true}
      origin_override: OriginOverride
  custom_headers_config:
    To: ResponseHeadersPolicyConfig.CustomHeadersConfig
    Type: Map
    Schema:
      items: {To: Items, Type: List, Schema: {header: Header, override: Override, value: {To: Value, KeepEmpty: true}}}
  remove_headers_config:
    To: ResponseHeadersPolicyConfig.RemoveHeadersConfig
    Type: Map
    Schema:
      items: {To: Items, Type: List, Schema: {header: Header}}
  security_headers_config:
    To: ResponseHeadersPolicyConfig.SecurityHeadersConfig
    Type: Map
    Schema:
      content_security_policy: {To: ContentSecurityPolicy, Type: Map, Schema: {content_security_policy: ContentSecurityPolicy, override: Override}}
      content_type_options: {To: ContentTypeOptions, Type: Map, Schema: {override: Override}}
      frame_options: {To: FrameOptions, Type: Map, Schema: {frame_option: FrameOption, override: Override}}
      referrer_policy: {To: ReferrerPolicy, Type: Map, Schema: {referrer_policy: ReferrerPolicy, override: Override}}
      strict_transport_security:
        To: StrictTransportSecurity
        Type: Map
        Schema: {access_control_max_age_sec: AccessControlMaxAgeSec, include_subdomains: IncludeSubdomains, override: Override, preload: Preload}
      xss_protection: {To: XSSProtection, Type: Map, Schema: {mode_block: ModeBlock, override: Override, protection: Protection, report_uri: ReportUri}}
  server_timing_headers_config: {To: ResponseHeadersPolicyConfig.ServerTimingHeadersConfig, Type: Map, Schema: {enabled: Enabled, sampling_rate: SamplingRate}}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:cloudfront::${account}:response-headers-policy/${ref()}"'}
