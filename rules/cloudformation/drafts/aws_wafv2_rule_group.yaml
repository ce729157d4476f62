Version: 1
Draft: true
ResourceType: {From: aws_wafv2_rule_group, To: AWS::WAFv2::RuleGroup}
Properties:
  capacity: Capacity
  description: Description
  name: Name
  rule:
    To: Rules
    Type: List
    Schema:
      action:
        To: Action
        Type: Map
        Schema:
          allow:
            To: Allow
            Type: Map
            Schema:
              custom_request_handling:
                To: CustomRequestHandling
                Type: Map
                Schema:
                  insert_header:
                    To: InsertHeaders
                    Type: List
                    Schema:
                      name: Name
                      value: Value
          block:
            To: Block
            Type: Map
            Schema:
              custom_response:
                To: CustomResponse
                Type: Map
                Schema:
                  custom_response_body_key: CustomResponseBodyKey
                  response_code: ResponseCode
                  response_header:
                    To: ResponseHeaders
                    Type: List
                    Schema:
                      name: Name
                      value: Value
          captcha:
            To: Captcha
            Type: Map
            Schema:
              custom_request_handling:
                To: CustomRequestHandling
                Type: Map
                Schema:
                  insert_header:
                    To: InsertHeaders
                    Type: List
                    Schema:
                      name: Name
                      value: Value
          challenge:
            To: Challenge
            Type: Map
            Schema:
              custom_request_handling:
                To: CustomRequestHandling
                Type: Map
                Schema:
                  insert_header:
                    To: InsertHeaders
                    Type: List
                    Schema:
                      name: Name
                      value: Value
          count:
            To: Count
            Type: Map
            Schema:
              custom_request_handling:
                To: CustomRequestHandling
                Type: Map
                Schema:
                  insert_header:
                    To: InsertHeaders
                    Type: List
                    Schema:
                      name: Name
                      value: Value
      captcha_config:
        To: CaptchaConfig
        Type: Map
        Schema:
          immunity_time_property:
            To: ImmunityTimeProperty
            Type: Map
            Schema:
              immunity_time: ImmunityTime
      name: Name
      priority: Priority
      rule_label:
        To: RuleLabels
        Type: List
        Schema:
          name: Name
      statement:
        To: Statement
        Type: Map
        Schema:
          asn_match_statement:
            To: AsnMatchStatement
            Type: Map
            Schema:
              asn_list: AsnList
              forwarded_ip_config:
                To: ForwardedIPConfig
                Type: Map
                Schema:
                  fallback_behavior: FallbackBehavior
                  header_name: HeaderName
          byte_match_statement:
            To: ByteMatchStatement
            Type: Map
            Schema:
              field_to_match:
                To: FieldToMatch
                Type: Map
                Schema:
                  body:
                    To: Body
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  cookies:
                    To: Cookies
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_cookies: ExcludedCookies
                          included_cookies: IncludedCookies
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  header_order:
                    To: HeaderOrder
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  headers:
                    To: Headers
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_headers: ExcludedHeaders
                          included_headers: IncludedHeaders
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  ja3_fingerprint:
                    To: JA3Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  ja4_fingerprint:
                    To: JA4Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  json_body:
                    To: JsonBody
                    Type: Map
                    Schema:
                      invalid_fallback_behavior: InvalidFallbackBehavior
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          included_paths: IncludedPaths
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  single_header:
                    To: SingleHeader
                    Type: Map
                    Schema:
                      name: Name
                  single_query_argument:
                    To: SingleQueryArgument
                    Type: Map
                    Schema:
                      name: Name
                  uri_fragment:
                    To: UriFragment
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
              positional_constraint: PositionalConstraint
              search_string: SearchString
              text_transformation:
                To: TextTransformations
                Type: List
                Schema:
                  priority: Priority
                  type: Type
          geo_match_statement:
            To: GeoMatchStatement
            Type: Map
            Schema:
              country_codes: CountryCodes
              forwarded_ip_config:
                To: ForwardedIPConfig
                Type: Map
                Schema:
                  fallback_behavior: FallbackBehavior
                  header_name: HeaderName
          ip_set_reference_statement:
            To: IPSetReferenceStatement
            Type: Map
            Schema:
              arn: Arn
              ip_set_forwarded_ip_config:
                To: IPSetForwardedIPConfig
                Type: Map
                Schema:
                  fallback_behavior: FallbackBehavior
                  header_name: HeaderName
                  position: Position
          label_match_statement:
            To: LabelMatchStatement
            Type: Map
            Schema:
              key: Key
              scope: Scope
          rate_based_statement:
            To: RateBasedStatement
            Type: Map
            Schema:
              aggregate_key_type: AggregateKeyType
              custom_key:
                To: CustomKeys
                Type: List
                Schema:
                  cookie:
                    To: Cookie
                    Type: Map
                    Schema:
                      name: Name
                      text_transformation:
                        To: TextTransformations
                        Type: List
                        Schema:
                          priority: Priority
                          type: Type
                  header:
                    To: Header
                    Type: Map
                    Schema:
                      name: Name
                      text_transformation:
                        To: TextTransformations
                        Type: List
                        Schema:
                          priority: Priority
                          type: Type
                  ja3_fingerprint:
                    To: JA3Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  ja4_fingerprint:
                    To: JA4Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  label_namespace:
                    To: LabelNamespace
                    Type: Map
                    Schema:
                      namespace: Namespace
                  query_argument:
                    To: QueryArgument
                    Type: Map
                    Schema:
                      name: Name
                      text_transformation:
                        To: TextTransformations
                        Type: List
                        Schema:
                          priority: Priority
                          type: Type
                  query_string:
                    To: QueryString
                    Type: Map
                    Schema:
                      text_transformation:
                        To: TextTransformations
                        Type: List
                        Schema:
                          priority: Priority
                          type: Type
                  uri_path:
                    To: UriPath
                    Type: Map
                    Schema:
                      text_transformation:
                        To: TextTransformations
                        Type: List
                        Schema:
                          priority: Priority
                          type: Type
              evaluation_window_sec: EvaluationWindowSec
              forwarded_ip_config:
                To: ForwardedIPConfig
                Type: Map
                Schema:
                  fallback_behavior: FallbackBehavior
                  header_name: HeaderName
              limit: Limit
          regex_match_statement:
            To: RegexMatchStatement
            Type: Map
            Schema:
              field_to_match:
                To: FieldToMatch
                Type: Map
                Schema:
                  body:
                    To: Body
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  cookies:
                    To: Cookies
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_cookies: ExcludedCookies
                          included_cookies: IncludedCookies
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  header_order:
                    To: HeaderOrder
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  headers:
                    To: Headers
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_headers: ExcludedHeaders
                          included_headers: IncludedHeaders
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  ja3_fingerprint:
                    To: JA3Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  ja4_fingerprint:
                    To: JA4Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  json_body:
                    To: JsonBody
                    Type: Map
                    Schema:
                      invalid_fallback_behavior: InvalidFallbackBehavior
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          included_paths: IncludedPaths
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  single_header:
                    To: SingleHeader
                    Type: Map
                    Schema:
                      name: Name
                  single_query_argument:
                    To: SingleQueryArgument
                    Type: Map
                    Schema:
                      name: Name
                  uri_fragment:
                    To: UriFragment
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
              regex_string: RegexString
              text_transformation:
                To: TextTransformations
                Type: List
                Schema:
                  priority: Priority
                  type: Type
          regex_pattern_set_reference_statement:
            To: RegexPatternSetReferenceStatement
            Type: Map
            Schema:
              arn: Arn
              field_to_match:
                To: FieldToMatch
                Type: Map
                Schema:
                  body:
                    To: Body
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  cookies:
                    To: Cookies
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_cookies: ExcludedCookies
                          included_cookies: IncludedCookies
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  header_order:
                    To: HeaderOrder
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  headers:
                    To: Headers
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_headers: ExcludedHeaders
                          included_headers: IncludedHeaders
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  ja3_fingerprint:
                    To: JA3Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  ja4_fingerprint:
                    To: JA4Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  json_body:
                    To: JsonBody
                    Type: Map
                    Schema:
                      invalid_fallback_behavior: InvalidFallbackBehavior
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          included_paths: IncludedPaths
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  single_header:
                    To: SingleHeader
                    Type: Map
                    Schema:
                      name: Name
                  single_query_argument:
                    To: SingleQueryArgument
                    Type: Map
                    Schema:
                      name: Name
                  uri_fragment:
                    To: UriFragment
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
              text_transformation:
                To: TextTransformations
                Type: List
                Schema:
                  priority: Priority
                  type: Type
          size_constraint_statement:
            To: SizeConstraintStatement
            Type: Map
            Schema:
              comparison_operator: ComparisonOperator
              field_to_match:
                To: FieldToMatch
                Type: Map
                Schema:
                  body:
                    To: Body
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  cookies:
                    To: Cookies
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_cookies: ExcludedCookies
                          included_cookies: IncludedCookies
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  header_order:
                    To: HeaderOrder
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  headers:
                    To: Headers
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_headers: ExcludedHeaders
                          included_headers: IncludedHeaders
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  ja3_fingerprint:
                    To: JA3Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  ja4_fingerprint:
                    To: JA4Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  json_body:
                    To: JsonBody
                    Type: Map
                    Schema:
                      invalid_fallback_behavior: InvalidFallbackBehavior
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          included_paths: IncludedPaths
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  single_header:
                    To: SingleHeader
                    Type: Map
                    Schema:
                      name: Name
                  single_query_argument:
                    To: SingleQueryArgument
                    Type: Map
                    Schema:
                      name: Name
                  uri_fragment:
                    To: UriFragment
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
              size: Size
              text_transformation:
                To: TextTransformations
                Type: List
                Schema:
                  priority: Priority
                  type: Type
          sqli_match_statement:
            To: SqliMatchStatement
            Type: Map
            Schema:
              field_to_match:
                To: FieldToMatch
                Type: Map
                Schema:
                  body:
                    To: Body
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  cookies:
                    To: Cookies
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_cookies: ExcludedCookies
                          included_cookies: IncludedCookies
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  header_order:
                    To: HeaderOrder
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  headers:
                    To: Headers
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_headers: ExcludedHeaders
                          included_headers: IncludedHeaders
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  ja3_fingerprint:
                    To: JA3Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  ja4_fingerprint:
                    To: JA4Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  json_body:
                    To: JsonBody
                    Type: Map
                    Schema:
                      invalid_fallback_behavior: InvalidFallbackBehavior
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          included_paths: IncludedPaths
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  single_header:
                    To: SingleHeader
                    Type: Map
                    Schema:
                      name: Name
                  single_query_argument:
                    To: SingleQueryArgument
                    Type: Map
                    Schema:
                      name: Name
                  uri_fragment:
                    To: UriFragment
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
              sensitivity_level: SensitivityLevel
              text_transformation:
                To: TextTransformations
                Type: List
                Schema:
                  priority: Priority
                  type: Type
          xss_match_statement:
            To: XssMatchStatement
            Type: Map
            Schema:
              field_to_match:
                To: FieldToMatch
                Type: Map
                Schema:
                  body:
                    To: Body
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  cookies:
                    To: Cookies
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_cookies: ExcludedCookies
                          included_cookies: IncludedCookies
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  header_order:
                    To: HeaderOrder
                    Type: Map
                    Schema:
                      oversize_handling: OversizeHandling
                  headers:
                    To: Headers
                    Type: Map
                    Schema:
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          excluded_headers: ExcludedHeaders
                          included_headers: IncludedHeaders
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  ja3_fingerprint:
                    To: JA3Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  ja4_fingerprint:
                    To: JA4Fingerprint
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
                  json_body:
                    To: JsonBody
                    Type: Map
                    Schema:
                      invalid_fallback_behavior: InvalidFallbackBehavior
                      match_pattern:
                        To: MatchPattern
                        Type: Map
                        Schema:
                          included_paths: IncludedPaths
                      match_scope: MatchScope
                      oversize_handling: OversizeHandling
                  single_header:
                    To: SingleHeader
                    Type: Map
                    Schema:
                      name: Name
                  single_query_argument:
                    To: SingleQueryArgument
                    Type: Map
                    Schema:
                      name: Name
                  uri_fragment:
                    To: UriFragment
                    Type: Map
                    Schema:
                      fallback_behavior: FallbackBehavior
              text_transformation:
                To: TextTransformations
                Type: List
                Schema:
                  priority: Priority
                  type: Type
      visibility_config:
        To: VisibilityConfig
        Type: Map
        Schema:
          cloudwatch_metrics_enabled: CloudWatchMetricsEnabled
          metric_name: MetricName
          sampled_requests_enabled: SampledRequestsEnabled
  scope: Scope
  tags: {To: Tags, Handler: tags_dict_to_list}
  visibility_config:
    To: VisibilityConfig
    Type: Map
    Schema:
      cloudwatch_metrics_enabled: CloudWatchMetricsEnabled
      metric_name: MetricName
      sampled_requests_enabled: SampledRequestsEnabled
Attributes:
  arn: Arn
# Unmapped: custom_response_body, name_prefix, rule.statement.and_statement, rule.statement.byte_match_statement.field_to_match.all_query_arguments, rule.statement.byte_match_statement.field_to_match.cookies.match_pattern.all, rule.statement.byte_match_statement.field_to_match.headers.match_pattern.all, rule.statement.byte_match_statement.field_to_match.json_body.match_pattern.all, rule.statement.byte_match_statement.field_to_match.method, rule.statement.byte_match_statement.field_to_match.query_string, rule.statement.byte_match_statement.field_to_match.uri_path, rule.statement.not_statement, rule.statement.or_statement, rule.statement.rate_based_statement.custom_key.asn, rule.statement.rate_based_statement.custom_key.forwarded_ip, rule.statement.rate_based_statement.custom_key.http_method, rule.statement.rate_based_statement.custom_key.ip, rule.statement.rate_based_statement.scope_down_statement, rule.statement.regex_match_statement.field_to_match.all_query_arguments, rule.statement.regex_match_statement.field_to_match.cookies.match_pattern.all, rule.statement.regex_match_statement.field_to_match.headers.match_pattern.all, rule.statement.regex_match_statement.field_to_match.json_body.match_pattern.all, rule.statement.regex_match_statement.field_to_match.method, rule.statement.regex_match_statement.field_to_match.query_string, rule.statement.regex_match_statement.field_to_match.uri_path, rule.statement.regex_pattern_set_reference_statement.field_to_match.all_query_arguments, rule.statement.regex_pattern_set_reference_statement.field_to_match.cookies.match_pattern.all, rule.statement.regex_pattern_set_reference_statement.field_to_match.headers.match_pattern.all, rule.statement.regex_pattern_set_reference_statement.field_to_match.json_body.match_pattern.all, rule.statement.regex_pattern_set_reference_statement.field_to_match.method, rule.statement.regex_pattern_set_reference_statement.field_to_match.query_string, rule.statement.regex_pattern_set_reference_statement.field_to_match.uri_path, rule.statement.size_constraint_statement.field_to_match.all_query_arguments, rule.statement.size_constraint_statement.field_to_match.cookies.match_pattern.all, rule.statement.size_constraint_statement.field_to_match.headers.match_pattern.all, rule.statement.size_constraint_statement.field_to_match.json_body.match_pattern.all, rule.statement.size_constraint_statement.field_to_match.method, rule.statement.size_constraint_statement.field_to_match.query_string, rule.statement.size_constraint_statement.field_to_match.uri_path, rule.statement.sqli_match_statement.field_to_match.all_query_arguments, rule.statement.sqli_match_statement.field_to_match.cookies.match_pattern.all, rule.statement.sqli_match_statement.field_to_match.headers.match_pattern.all, rule.statement.sqli_match_statement.field_to_match.json_body.match_pattern.all, rule.statement.sqli_match_statement.field_to_match.method, rule.statement.sqli_match_statement.field_to_match.query_string, rule.statement.sqli_match_statement.field_to_match.uri_path, rule.statement.xss_match_statement.field_to_match.all_query_arguments, rule.statement.xss_match_statement.field_to_match.cookies.match_pattern.all, rule.statement.xss_match_statement.field_to_match.headers.match_pattern.all, rule.statement.xss_match_statement.field_to_match.json_body.match_pattern.all, rule.statement.xss_match_statement.field_to_match.method, rule.statement.xss_match_statement.field_to_match.query_string, rule.statement.xss_match_statement.field_to_match.uri_path, rules_json
