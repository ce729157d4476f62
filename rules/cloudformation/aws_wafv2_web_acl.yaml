Version: 1
ResourceType: {From: aws_wafv2_web_acl, To: AWS::WAFv2::WebACL}
# Statements nest, and expressions cannot recurse. So each level is listed by path ("2.0" is the first statement inside that of rule
# 2), all are converted at once, and the tree is built again from the bottom. Deep down, where the schema ends, a missing block is
# null.
Let:
  level0: '{for i, r in self.rule : "${i}" => r.statement[0]}'
  level1: >-
    merge([for p, s in level0 : {for i, c in flatten([[for m in concat(s.and_statement, s.or_statement, s.not_statement) :
    m.statement], [for m in concat(s.rate_based_statement, s.managed_rule_group_statement) : m.scope_down_statement]]) : "${p}.${i}" =>
    c}]...)
  level2: >-
    merge([for p, s in level1 : {for i, c in flatten([[for m in concat(coalesce(s.and_statement, []), coalesce(s.or_statement, []),
    coalesce(s.not_statement, [])) : m.statement]]) : "${p}.${i}" => c}]...)
  level3: >-
    merge([for p, s in level2 : {for i, c in flatten([[for m in concat(coalesce(s.and_statement, []), coalesce(s.or_statement, []),
    coalesce(s.not_statement, [])) : m.statement]]) : "${p}.${i}" => c}]...)
  statements: 'merge(level0, level1, level2, level3)'
  inspected: >-
    {for p, s in statements : p => one([for m in concat(coalesce(s.byte_match_statement, []), coalesce(s.regex_match_statement, []),
    coalesce(s.regex_pattern_set_reference_statement, []), coalesce(s.size_constraint_statement, []), coalesce(s.sqli_match_statement,
    []), coalesce(s.xss_match_statement, [])) : {TextTransformations = [for t in coalesce(m.text_transformation, []) : {Priority =
    t.priority, Type = t.type}], FieldToMatch = one([for f in coalesce(m.field_to_match, []) : {AllQueryArguments = one([for e in
    coalesce(f.all_query_arguments, []) : {}]), Method = one([for e in coalesce(f.method, []) : {}]), QueryString = one([for e in
    coalesce(f.query_string, []) : {}]), UriPath = one([for e in coalesce(f.uri_path, []) : {}]), Body = one([for b in coalesce(f.body,
    []) : given(b.oversize_handling) ? {OversizeHandling = b.oversize_handling} : {}]), SingleHeader = one([for b in
    coalesce(f.single_header, []) : {Name = b.name}]), SingleQueryArgument = one([for b in coalesce(f.single_query_argument, []) :
    {Name = b.name}]), Headers = one([for b in coalesce(f.headers, []) : {MatchScope = b.match_scope, OversizeHandling =
    b.oversize_handling, MatchPattern = one([for x in coalesce(b.match_pattern, []) : {All = one([for e in coalesce(x.all, []) : {}]),
    IncludedHeaders = x.included_headers, ExcludedHeaders = x.excluded_headers}])}]), Cookies = one([for b in coalesce(f.cookies, []) :
    {MatchScope = b.match_scope, OversizeHandling = b.oversize_handling, MatchPattern = one([for x in coalesce(b.match_pattern, []) :
    {All = one([for e in coalesce(x.all, []) : {}]), IncludedCookies = x.included_cookies, ExcludedCookies = x.excluded_cookies}])}]),
    JA3Fingerprint = one([for b in coalesce(f.ja3_fingerprint, []) : {FallbackBehavior = b.fallback_behavior}]), JA4Fingerprint =
    one([for b in coalesce(f.ja4_fingerprint, []) : {FallbackBehavior = b.fallback_behavior}])}])}])}
  leaves: >-
    {for p, s in statements : p => {ByteMatchStatement = one([for m in coalesce(s.byte_match_statement, []) : merge(inspected[p],
    {SearchString = m.search_string, PositionalConstraint = m.positional_constraint})]), RegexMatchStatement = one([for m in
    coalesce(s.regex_match_statement, []) : merge(inspected[p], {RegexString = m.regex_string})]), RegexPatternSetReferenceStatement =
    one([for m in coalesce(s.regex_pattern_set_reference_statement, []) : merge(inspected[p], {Arn = m.arn})]), SizeConstraintStatement
    = one([for m in coalesce(s.size_constraint_statement, []) : merge(inspected[p], {ComparisonOperator = m.comparison_operator, Size =
    m.size})]), SqliMatchStatement = one([for m in coalesce(s.sqli_match_statement, []) : merge(inspected[p], {SensitivityLevel =
    m.sensitivity_level})]), XssMatchStatement = one([for m in coalesce(s.xss_match_statement, []) : inspected[p]]), GeoMatchStatement
    = one([for m in coalesce(s.geo_match_statement, []) : {CountryCodes = m.country_codes, ForwardedIPConfig = one([for i in
    coalesce(m.forwarded_ip_config, []) : {HeaderName = i.header_name, FallbackBehavior = i.fallback_behavior}])}]),
    LabelMatchStatement = one([for m in coalesce(s.label_match_statement, []) : {Key = m.key, Scope = m.scope}]),
    IPSetReferenceStatement = one([for m in coalesce(s.ip_set_reference_statement, []) : {Arn = m.arn, IPSetForwardedIPConfig =
    one([for i in coalesce(m.ip_set_forwarded_ip_config, []) : {HeaderName = i.header_name, FallbackBehavior = i.fallback_behavior,
    Position = i.position}])}])}}
  built2: >-
    {for p, s in level2 : p => merge(leaves[p], {AndStatement = one([for m in coalesce(s.and_statement, []) : {Statements = [for i, c
    in coalesce(m.statement, []) : leaves["${p}.${i}"]]}]), OrStatement = one([for m in coalesce(s.or_statement, []) : {Statements =
    [for i, c in coalesce(m.statement, []) : leaves["${p}.${i}"]]}]), NotStatement = one([for m in coalesce(s.not_statement, []) :
    {Statement = leaves["${p}.0"]}])})}
  built1: >-
    {for p, s in level1 : p => merge(leaves[p], {AndStatement = one([for m in coalesce(s.and_statement, []) : {Statements = [for i, c
    in coalesce(m.statement, []) : built2["${p}.${i}"]]}]), OrStatement = one([for m in coalesce(s.or_statement, []) : {Statements =
    [for i, c in coalesce(m.statement, []) : built2["${p}.${i}"]]}]), NotStatement = one([for m in coalesce(s.not_statement, []) :
    {Statement = built2["${p}.0"]}])})}
  built0: >-
    {for p, s in level0 : p => merge(leaves[p], {AndStatement = one([for m in coalesce(s.and_statement, []) : {Statements = [for i, c
    in coalesce(m.statement, []) : built1["${p}.${i}"]]}]), OrStatement = one([for m in coalesce(s.or_statement, []) : {Statements =
    [for i, c in coalesce(m.statement, []) : built1["${p}.${i}"]]}]), NotStatement = one([for m in coalesce(s.not_statement, []) :
    {Statement = built1["${p}.0"]}]), RateBasedStatement = one([for m in coalesce(s.rate_based_statement, []) : {Limit = m.limit,
    AggregateKeyType = first(m.aggregate_key_type, "IP"), EvaluationWindowSec = m.evaluation_window_sec, ForwardedIPConfig = one([for i
    in coalesce(m.forwarded_ip_config, []) : {HeaderName = i.header_name, FallbackBehavior = i.fallback_behavior}]), CustomKeys = [for
    k in coalesce(m.custom_key, []) : {IP = one([for e in coalesce(k.ip, []) : {}]), ForwardedIP = one([for e in
    coalesce(k.forwarded_ip, []) : {}]), HTTPMethod = one([for e in coalesce(k.http_method, []) : {}]), Header = one([for b in
    coalesce(k.header, []) : {Name = b.name, TextTransformations = [for t in coalesce(b.text_transformation, []) : {Priority =
    t.priority, Type = t.type}]}]), Cookie = one([for b in coalesce(k.cookie, []) : {Name = b.name, TextTransformations = [for t in
    coalesce(b.text_transformation, []) : {Priority = t.priority, Type = t.type}]}]), QueryArgument = one([for b in
    coalesce(k.query_argument, []) : {Name = b.name, TextTransformations = [for t in coalesce(b.text_transformation, []) : {Priority =
    t.priority, Type = t.type}]}]), UriPath = one([for b in coalesce(k.uri_path, []) : {TextTransformations = [for t in
    coalesce(b.text_transformation, []) : {Priority = t.priority, Type = t.type}]}]), QueryString = one([for b in
    coalesce(k.query_string, []) : {TextTransformations = [for t in coalesce(b.text_transformation, []) : {Priority = t.priority, Type
    = t.type}]}])}], ScopeDownStatement = given(m.scope_down_statement) ? built1["${p}.0"] : null}]), ManagedRuleGroupStatement =
    one([for m in coalesce(s.managed_rule_group_statement, []) : {Name = m.name, VendorName = m.vendor_name, Version = m.version,
    RuleActionOverrides = [for o in coalesce(m.rule_action_override, []) : {Name = o.name, ActionToUse = actions["${p}/${o.name}"]}],
    ExcludedRules = given(m.excluded_rule) ? [for x in coalesce(m.excluded_rule, []) : {Name = x.name}] : null, ScopeDownStatement =
    given(m.scope_down_statement) ? built1["${p}.0"] : null, ManagedRuleGroupConfigs = [for c in coalesce(m.managed_rule_group_configs,
    []) : {AWSManagedRulesBotControlRuleSet = one([for b in c.aws_managed_rules_bot_control_rule_set : {InspectionLevel =
    b.inspection_level, EnableMachineLearning = first(b.enable_machine_learning, false)}])}]}]), RuleGroupReferenceStatement = one([for m in
    coalesce(s.rule_group_reference_statement, []) : {Arn = m.arn, RuleActionOverrides = [for o in coalesce(m.rule_action_override, [])
    : {Name = o.name, ActionToUse = actions["${p}/${o.name}"]}], ExcludedRules = given(m.excluded_rule) ? [for x in
    coalesce(m.excluded_rule, []) : {Name = x.name}] : null}])})}
  actions: >-
    {for p, blocks in merge({for i, r in self.rule : "${i}" => r.action}, merge([for p, s in level0 : {for o in flatten([for m in
    concat(s.managed_rule_group_statement, s.rule_group_reference_statement) : m.rule_action_override]) : "${p}/${o.name}" =>
    o.action_to_use}]...)) : p => one([for a in blocks : {Block = one([for b in a.block : given(b.custom_response) ? {CustomResponse =
    one([for r in b.custom_response : {ResponseCode = r.response_code, CustomResponseBodyKey = r.custom_response_body_key,
    ResponseHeaders = [for h in r.response_header : {Name = h.name, Value = h.value}]}])} : {}]), Allow = one([for b in a.allow :
    given(b.custom_request_handling) ? {CustomRequestHandling = {InsertHeaders = [for h in b.custom_request_handling[0].insert_header :
    {Name = h.name, Value = h.value}]}} : {}]), Count = one([for b in a.count : given(b.custom_request_handling) ?
    {CustomRequestHandling = {InsertHeaders = [for h in b.custom_request_handling[0].insert_header : {Name = h.name, Value =
    h.value}]}} : {}]), Captcha = one([for b in a.captcha : given(b.custom_request_handling) ? {CustomRequestHandling = {InsertHeaders
    = [for h in b.custom_request_handling[0].insert_header : {Name = h.name, Value = h.value}]}} : {}]), Challenge = one([for b in
    a.challenge : given(b.custom_request_handling) ? {CustomRequestHandling = {InsertHeaders = [for h in
    b.custom_request_handling[0].insert_header : {Name = h.name, Value = h.value}]}} : {}])}])}
Properties:
  scope: Scope
  description: Description
  visibility_config:
    To: VisibilityConfig
    Type: Map
    Schema:
      cloudwatch_metrics_enabled: CloudWatchMetricsEnabled
      metric_name: MetricName
      sampled_requests_enabled: SampledRequestsEnabled
  custom_response_body: {To: CustomResponseBodies, Value: '{for b in value : b.key => {Content = b.content, ContentType = b.content_type}}'}
  tags: {To: Tags, Handler: tags_dict_to_list}
  token_domains: TokenDomains
  captcha_config:
    To: CaptchaConfig
    Type: Map
    Schema:
      immunity_time_property: {To: ImmunityTimeProperty, Type: Map, Schema: {immunity_time: ImmunityTime}}
  challenge_config:
    To: ChallengeConfig
    Type: Map
    Schema:
      immunity_time_property: {To: ImmunityTimeProperty, Type: Map, Schema: {immunity_time: ImmunityTime}}
Set:
  Name: 'given(self.name_prefix) ? unique_name(self.name_prefix) : self.name'
  DefaultAction: >-
    one([for a in self.default_action : {Allow = one([for b in a.allow : given(b.custom_request_handling) ? {CustomRequestHandling =
    {InsertHeaders = [for h in b.custom_request_handling[0].insert_header : {Name = h.name, Value = h.value}]}} : {}]), Block =
    one([for b in a.block : given(b.custom_response) ? {CustomResponse = one([for r in b.custom_response : {ResponseCode =
    r.response_code, CustomResponseBodyKey = r.custom_response_body_key, ResponseHeaders = [for h in r.response_header : {Name =
    h.name, Value = h.value}]}])} : {}])}])
  Rules: >-
    [for i, r in self.rule : {Name = r.name, Priority = r.priority, Statement = built0["${i}"], Action = actions["${i}"], RuleLabels =
    [for l in r.rule_label : {Name = l.name}], CaptchaConfig = one([for b in r.captcha_config : {ImmunityTimeProperty = {ImmunityTime =
    one([for t in b.immunity_time_property : t.immunity_time])}}]), ChallengeConfig = one([for b in r.challenge_config :
    {ImmunityTimeProperty = {ImmunityTime = one([for t in b.immunity_time_property : t.immunity_time])}}]), OverrideAction = one([for b
    in r.override_action : {Count = one([for e in b.count : {}]), None = one([for e in b.none : {}])}]), VisibilityConfig = one([for b
    in r.visibility_config : {CloudWatchMetricsEnabled = b.cloudwatch_metrics_enabled, MetricName = b.metric_name,
    SampledRequestsEnabled = b.sampled_requests_enabled}])}]
Attributes:
  id: Id
  arn: Arn
  name: {Value: 'split("|", ref())[0]'}
  capacity: Capacity
Checked:
  Against: requests
  Differences:
    - Sent: [EvaluationWindowSec=300, Body.OversizeHandling=CONTINUE]
      Reason: these are WAF's defaults
    - Sent: [SearchString=L2xvZ2lu]
      Written: [SearchString=/login]
      Reason: the request has the same text in base64
