Version: 1
ResourceType: {From: aws_lb_listener_rule, To: AWS::ElasticLoadBalancingV2::ListenerRule}
Properties:
  listener_arn: ListenerArn
  priority: Priority
  action:
    To: Actions
    Type: List
    Schema:
      type: Type
      target_group_arn: {To: TargetGroupArn, Value: 'block.type == "forward" ? value : null'}
      forward:
        When: 'lower(block.type) == "forward"'
        To: ForwardConfig
        Type: Map
        Schema:
          target_group: {To: TargetGroups, Type: List, Schema: {arn: TargetGroupArn, weight: {To: Weight, Default: 1}}}
          stickiness:
            To: TargetGroupStickinessConfig
            Type: Map
            Schema:
              enabled: {To: Enabled, Default: false}
              duration: {To: DurationSeconds, Value: 'value == 0 ? null : value'}
      redirect:
        When: 'lower(block.type) == "redirect"'
        To: RedirectConfig
        Type: Map
        Schema:
          host: {To: Host, Default: '#{host}'}
          path: {To: Path, Default: '/#{path}'}
          port: {To: Port, Default: '#{port}'}
          protocol: {To: Protocol, Default: '#{protocol}'}
          query: {To: Query, Default: '#{query}', KeepEmpty: true}
          status_code: StatusCode
      fixed_response:
        When: 'lower(block.type) == "fixed-response"'
        To: FixedResponseConfig
        Type: Map
        Schema: {content_type: ContentType, message_body: MessageBody, status_code: StatusCode}
      authenticate_cognito:
        When: 'lower(block.type) == "authenticate-cognito"'
        To: AuthenticateCognitoConfig
        Type: Map
        Schema:
          user_pool_arn: UserPoolArn
          user_pool_client_id: UserPoolClientId
          user_pool_domain: UserPoolDomain
          authentication_request_extra_params: AuthenticationRequestExtraParams
          on_unauthenticated_request: OnUnauthenticatedRequest
          scope: Scope
          session_cookie_name: SessionCookieName
          session_timeout: {To: SessionTimeout, ZeroIsUnset: true}
      authenticate_oidc:
        When: 'lower(block.type) == "authenticate-oidc"'
        To: AuthenticateOidcConfig
        Type: Map
        Schema:
          authorization_endpoint: AuthorizationEndpoint
          client_id: ClientId
          client_secret: {To: ClientSecret, Secret: true}
          issuer: Issuer
          token_endpoint: TokenEndpoint
          user_info_endpoint: UserInfoEndpoint
          authentication_request_extra_params: AuthenticationRequestExtraParams
          on_unauthenticated_request: OnUnauthenticatedRequest
          scope: Scope
          session_cookie_name: SessionCookieName
          session_timeout: {To: SessionTimeout, ZeroIsUnset: true}
      jwt_validation:
        When: 'lower(block.type) == "jwt-validation"'
        To: JwtValidationConfig
        Type: Map
        Schema:
          issuer: Issuer
          jwks_endpoint: JwksEndpoint
          additional_claim: {To: AdditionalClaims, Type: List, Schema: {format: Format, name: Name, values: Values}}
    Set:
      Order: 'given(block.order) ? block.order : length(self.action) > 1 ? index([for a in self.action : a.type], block.type) + 1 : null'
  condition:
    To: Conditions
    Type: List
    Schema:
      host_header: {To: HostHeaderConfig, Type: Map, Schema: {values: Values, regex_values: RegexValues}}
      path_pattern: {To: PathPatternConfig, Type: Map, Schema: {values: Values, regex_values: RegexValues}}
      http_header: {To: HttpHeaderConfig, Type: Map, Schema: {http_header_name: HttpHeaderName, values: Values, regex_values: RegexValues}}
      http_request_method: {To: HttpRequestMethodConfig, Type: Map, Schema: {values: Values}}
      source_ip: {To: SourceIpConfig, Type: Map, Schema: {values: Values}}
      query_string: {To: QueryStringConfig.Values, Type: List, Schema: {key: Key, value: Value}}
    Set:
      Field: >-
        given(block.host_header) ? "host-header" : given(block.http_header) ? "http-header" : given(block.http_request_method) ?
        "http-request-method" : given(block.path_pattern) ? "path-pattern" : given(block.query_string) ? "query-string" : "source-ip"
  transform:
    To: Transforms
    Type: List
    Schema:
      type: Type
      host_header_rewrite_config:
        To: HostHeaderRewriteConfig
        Type: Map
        Schema:
          rewrite: {To: Rewrites, Type: List, Schema: {regex: Regex, replace: Replace}}
      url_rewrite_config: {To: UrlRewriteConfig, Type: Map, Schema: {rewrite: {To: Rewrites, Type: List, Schema: {regex: Regex, replace: Replace}}}}
  tags: {Unsupported: CloudFormation does not tag this type}
Let:
  found_at_deployment: '!given(self.priority) && helpers && can(survey.above)'
  next_free: 'found_at_deployment ? att_of("Priority", "Priority") : try(survey.priority, null)'
Set:
  Priority: 'given(self.priority) ? null : next_free'
Resources:
  Priority:
    Type: Custom::ListenerRulePriority
    When: found_at_deployment
    Set: {ListenerArn: self.listener_arn, Above: survey.above}
    Helper:
      Kind: priority
      Allow: [{Actions: [elasticloadbalancing:DescribeRules], On: '"*"'}]
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: elbv2, Add: add_tags, Remove: remove_tags}
    Set: {Target.ResourceArns: '[ref()]', Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [elasticloadbalancing:AddTags, elasticloadbalancing:RemoveTags], On: ref()}
Checks:
  - When: '!given(self.priority) && !given(next_free)'
    Argument: priority
    Error: CloudFormation does not pick the next free priority, and it cannot be told from the source; set one
  - When: '!given(self.priority) && can(survey.priority)'
    Argument: priority
    Info: >-
      it is given the next priority after those of the root's other rules on its listener. Convert with --previous once it is
      deployed, so that it keeps that number as rules come and go
  - When: '!given(self.priority) && can(survey.races)'
    Argument: priority
    Code: differs
    Warning: >-
      Terraform may make it before or after another rule of the listener, which decides its priority. Here it follows those that have
      a priority and those that are written before it; set one if a request can match both
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  priority: {Value: next_free}
Checked:
  Against: requests
  Differences:
    - Sent: [Order=1]
      Reason: the order of a single action means nothing
    - Sent: [Scope=openid, SessionCookieName=AWSELBAuthSessionCookie, SessionTimeout=604800]
      Reason: these are the service's documented defaults
