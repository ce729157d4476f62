Version: 1
Draft: true
ResourceType: {From: aws_wafv2_web_acl, To: AWS::WAFv2::WebACL}
Properties:
  captcha_config:
    To: CaptchaConfig
    Type: Map
    Schema:
      immunity_time_property:
        To: ImmunityTimeProperty
        Type: Map
        Schema:
          immunity_time: ImmunityTime
  challenge_config:
    To: ChallengeConfig
    Type: Map
    Schema:
      immunity_time_property:
        To: ImmunityTimeProperty
        Type: Map
        Schema:
          immunity_time: ImmunityTime
  data_protection_config:
    To: DataProtectionConfig
    Type: Map
    Schema:
      data_protection:
        To: DataProtections
        Type: List
        Schema:
          action: Action
          exclude_rate_based_details: ExcludeRateBasedDetails
          exclude_rule_match_details: ExcludeRuleMatchDetails
          field:
            To: Field
            Type: Map
            Schema:
              field_keys: FieldKeys
              field_type: FieldType
  default_action:
    To: DefaultAction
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
      challenge_config:
        To: ChallengeConfig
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
          managed_rule_group_statement:
            To: ManagedRuleGroupStatement
            Type: Map
            Schema:
              managed_rule_group_configs:
                To: ManagedRuleGroupConfigs
                Type: List
                Schema:
                  aws_managed_rules_acfp_rule_set:
                    To: AWSManagedRulesACFPRuleSet
                    Type: Map
                    Schema:
                      creation_path: CreationPath
                      enable_regex_in_path: EnableRegexInPath
                      registration_page_path: RegistrationPagePath
                      request_inspection:
                        To: RequestInspection
                        Type: Map
                        Schema:
                          email_field:
                            To: EmailField
                            Type: Map
                            Schema:
                              identifier: Identifier
                          password_field:
                            To: PasswordField
                            Type: Map
                            Schema:
                              identifier: Identifier
                          payload_type: PayloadType
                          username_field:
                            To: UsernameField
                            Type: Map
                            Schema:
                              identifier: Identifier
                      response_inspection:
                        To: ResponseInspection
                        Type: Map
                        Schema:
                          body_contains:
                            To: BodyContains
                            Type: Map
                            Schema:
                              failure_strings: FailureStrings
                              success_strings: SuccessStrings
                          header:
                            To: Header
                            Type: Map
                            Schema:
                              failure_values: FailureValues
                              name: Name
                              success_values: SuccessValues
                          json:
                            To: Json
                            Type: Map
                            Schema:
                              failure_values: FailureValues
                              identifier: Identifier
                              success_values: SuccessValues
                          status_code:
                            To: StatusCode
                            Type: Map
                            Schema:
                              failure_codes: FailureCodes
                              success_codes: SuccessCodes
                  aws_managed_rules_anti_ddos_rule_set:
                    To: AWSManagedRulesAntiDDoSRuleSet
                    Type: Map
                    Schema:
                      client_side_action_config:
                        To: ClientSideActionConfig
                        Type: Map
                        Schema:
                          challenge:
                            To: Challenge
                            Type: Map
                            Schema:
                              sensitivity: Sensitivity
                              usage_of_action: UsageOfAction
                      sensitivity_to_block: SensitivityToBlock
                  aws_managed_rules_atp_rule_set:
                    To: AWSManagedRulesATPRuleSet
                    Type: Map
                    Schema:
                      enable_regex_in_path: EnableRegexInPath
                      login_path: LoginPath
                      request_inspection:
                        To: RequestInspection
                        Type: Map
                        Schema:
                          password_field:
                            To: PasswordField
                            Type: Map
                            Schema:
                              identifier: Identifier
                          payload_type: PayloadType
                          username_field:
                            To: UsernameField
                            Type: Map
                            Schema:
                              identifier: Identifier
                      response_inspection:
                        To: ResponseInspection
                        Type: Map
                        Schema:
                          body_contains:
                            To: BodyContains
                            Type: Map
                            Schema:
                              failure_strings: FailureStrings
                              success_strings: SuccessStrings
                          header:
                            To: Header
                            Type: Map
                            Schema:
                              failure_values: FailureValues
                              name: Name
                              success_values: SuccessValues
                          json:
                            To: Json
                            Type: Map
                            Schema:
                              failure_values: FailureValues
                              identifier: Identifier
                              success_values: SuccessValues
                          status_code:
                            To: StatusCode
                            Type: Map
                            Schema:
                              failure_codes: FailureCodes
                              success_codes: SuccessCodes
                  aws_managed_rules_bot_control_rule_set:
                    To: AWSManagedRulesBotControlRuleSet
                    Type: Map
                    Schema:
                      enable_machine_learning: EnableMachineLearning
                      inspection_level: InspectionLevel
                  login_path: LoginPath
                  password_field:
                    To: PasswordField
                    Type: Map
                    Schema:
                      identifier: Identifier
                  payload_type: PayloadType
                  username_field:
                    To: UsernameField
                    Type: Map
                    Schema:
                      identifier: Identifier
              name: Name
              rule_action_override:
                To: RuleActionOverrides
                Type: List
                Schema:
                  action_to_use:
                    To: ActionToUse
                    Type: Map
                    Schema:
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
                  name: Name
              vendor_name: VendorName
              version: Version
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
          rule_group_reference_statement:
            To: RuleGroupReferenceStatement
            Type: Map
            Schema:
              arn: Arn
              rule_action_override:
                To: RuleActionOverrides
                Type: List
                Schema:
                  action_to_use:
                    To: ActionToUse
                    Type: Map
                    Schema:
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
                  name: Name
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
  token_domains: TokenDomains
  visibility_config:
    To: VisibilityConfig
    Type: Map
    Schema:
      cloudwatch_metrics_enabled: CloudWatchMetricsEnabled
      metric_name: MetricName
      sampled_requests_enabled: SampledRequestsEnabled
Attributes:
  arn: Arn
  capacity: Capacity
# Unmapped: association_config, custom_response_body, name_prefix, rule.override_action, rule.statement.and_statement, rule.statement.byte_match_statement.field_to_match.all_query_arguments, rule.statement.byte_match_statement.field_to_match.cookies.match_pattern.all, rule.statement.byte_match_statement.field_to_match.headers.match_pattern.all, rule.statement.byte_match_statement.field_to_match.json_body.match_pattern.all, rule.statement.byte_match_statement.field_to_match.method, rule.statement.byte_match_statement.field_to_match.query_string, rule.statement.byte_match_statement.field_to_match.uri_path, rule.statement.managed_rule_group_statement.managed_rule_group_configs.aws_managed_rules_acfp_rule_set.request_inspection.address_fields, rule.statement.managed_rule_group_statement.managed_rule_group_configs.aws_managed_rules_acfp_rule_set.request_inspection.phone_number_fields, rule.statement.managed_rule_group_statement.managed_rule_group_configs.aws_managed_rules_anti_ddos_rule_set.client_side_action_config.challenge.exempt_uri_regular_expression, rule.statement.managed_rule_group_statement.rule_action_override.action_to_use.allow, rule.statement.managed_rule_group_statement.rule_action_override.action_to_use.block.custom_response.response_header, rule.statement.managed_rule_group_statement.rule_action_override.action_to_use.captcha, rule.statement.managed_rule_group_statement.rule_action_override.action_to_use.challenge, rule.statement.managed_rule_group_statement.rule_action_override.action_to_use.count, rule.statement.managed_rule_group_statement.scope_down_statement, rule.statement.not_statement, rule.statement.or_statement, rule.statement.rate_based_statement.custom_key.asn, rule.statement.rate_based_statement.custom_key.forwarded_ip, rule.statement.rate_based_statement.custom_key.http_method, rule.statement.rate_based_statement.custom_key.ip, rule.statement.rate_based_statement.scope_down_statement, rule.statement.regex_match_statement.field_to_match.all_query_arguments, rule.statement.regex_match_statement.field_to_match.cookies.match_pattern.all, rule.statement.regex_match_statement.field_to_match.headers.match_pattern.all, rule.statement.regex_match_statement.field_to_match.json_body.match_pattern.all, rule.statement.regex_match_statement.field_to_match.method, rule.statement.regex_match_statement.field_to_match.query_string, rule.statement.regex_match_statement.field_to_match.uri_path, rule.statement.regex_pattern_set_reference_statement.field_to_match.all_query_arguments, rule.statement.regex_pattern_set_reference_statement.field_to_match.cookies.match_pattern.all, rule.statement.regex_pattern_set_reference_statement.field_to_match.headers.match_pattern.all, rule.statement.regex_pattern_set_reference_statement.field_to_match.json_body.match_pattern.all, rule.statement.regex_pattern_set_reference_statement.field_to_match.method, rule.statement.regex_pattern_set_reference_statement.field_to_match.query_string, rule.statement.regex_pattern_set_reference_statement.field_to_match.uri_path, rule.statement.rule_group_reference_statement.rule_action_override.action_to_use.allow, rule.statement.rule_group_reference_statement.rule_action_override.action_to_use.block.custom_response.response_header, rule.statement.rule_group_reference_statement.rule_action_override.action_to_use.captcha, rule.statement.rule_group_reference_statement.rule_action_override.action_to_use.challenge, rule.statement.rule_group_reference_statement.rule_action_override.action_to_use.count, rule.statement.size_constraint_statement.field_to_match.all_query_arguments, rule.statement.size_constraint_statement.field_to_match.cookies.match_pattern.all, rule.statement.size_constraint_statement.field_to_match.headers.match_pattern.all, rule.statement.size_constraint_statement.field_to_match.json_body.match_pattern.all, rule.statement.size_constraint_statement.field_to_match.method, rule.statement.size_constraint_statement.field_to_match.query_string, rule.statement.size_constraint_statement.field_to_match.uri_path, rule.statement.sqli_match_statement.field_to_match.all_query_arguments, rule.statement.sqli_match_statement.field_to_match.cookies.match_pattern.all, rule.statement.sqli_match_statement.field_to_match.headers.match_pattern.all, rule.statement.sqli_match_statement.field_to_match.json_body.match_pattern.all, rule.statement.sqli_match_statement.field_to_match.method, rule.statement.sqli_match_statement.field_to_match.query_string, rule.statement.sqli_match_statement.field_to_match.uri_path, rule.statement.xss_match_statement.field_to_match.all_query_arguments, rule.statement.xss_match_statement.field_to_match.cookies.match_pattern.all, rule.statement.xss_match_statement.field_to_match.headers.match_pattern.all, rule.statement.xss_match_statement.field_to_match.json_body.match_pattern.all, rule.statement.xss_match_statement.field_to_match.method, rule.statement.xss_match_statement.field_to_match.query_string, rule.statement.xss_match_statement.field_to_match.uri_path, rule_json
