Version: 1
Draft: true
ResourceType: {From: aws_alb_listener_rule, To: AWS::ElasticLoadBalancingV2::ListenerRule}
Properties:
  action:
    To: Actions
    Type: List
    Schema:
      authenticate_cognito:
        To: AuthenticateCognitoConfig
        Type: Map
        Schema:
          authentication_request_extra_params: AuthenticationRequestExtraParams
          on_unauthenticated_request: OnUnauthenticatedRequest
          scope: Scope
          session_cookie_name: SessionCookieName
          session_timeout: SessionTimeout
          user_pool_arn: UserPoolArn
          user_pool_client_id: UserPoolClientId
          user_pool_domain: UserPoolDomain
      authenticate_oidc:
        To: AuthenticateOidcConfig
        Type: Map
        Schema:
          authentication_request_extra_params: AuthenticationRequestExtraParams
          authorization_endpoint: AuthorizationEndpoint
          client_id: ClientId
          client_secret: {To: ClientSecret, Secret: true}
          issuer: Issuer
          on_unauthenticated_request: OnUnauthenticatedRequest
          scope: Scope
          session_cookie_name: SessionCookieName
          session_timeout: SessionTimeout
          token_endpoint: TokenEndpoint
          user_info_endpoint: UserInfoEndpoint
      fixed_response:
        To: FixedResponseConfig
        Type: Map
        Schema:
          content_type: ContentType
          message_body: MessageBody
          status_code: StatusCode
      forward:
        To: ForwardConfig
        Type: Map
        Schema:
          target_group:
            To: TargetGroups
            Type: List
            Schema:
              arn: TargetGroupArn
              weight: Weight
      jwt_validation:
        To: JwtValidationConfig
        Type: Map
        Schema:
          additional_claim:
            To: AdditionalClaims
            Type: List
            Schema:
              format: Format
              name: Name
              values: Values
          issuer: Issuer
          jwks_endpoint: JwksEndpoint
      order: Order
      redirect:
        To: RedirectConfig
        Type: Map
        Schema:
          host: Host
          path: Path
          port: Port
          protocol: Protocol
          query: Query
          status_code: StatusCode
      target_group_arn: TargetGroupArn
      type: Type
  condition:
    To: Conditions
    Type: List
    Schema:
      host_header:
        To: HostHeaderConfig
        Type: Map
        Schema:
          regex_values: RegexValues
          values: Values
      http_header:
        To: HttpHeaderConfig
        Type: Map
        Schema:
          http_header_name: HttpHeaderName
          regex_values: RegexValues
          values: Values
      http_request_method:
        To: HttpRequestMethodConfig
        Type: Map
        Schema:
          values: Values
      path_pattern:
        To: PathPatternConfig
        Type: Map
        Schema:
          regex_values: RegexValues
          values: Values
      source_ip:
        To: SourceIpConfig
        Type: Map
        Schema:
          values: Values
  listener_arn: ListenerArn
  priority: Priority
  transform:
    To: Transforms
    Type: List
    Schema:
      host_header_rewrite_config:
        To: HostHeaderRewriteConfig
        Type: Map
        Schema:
          rewrite:
            To: Rewrites
            Type: List
            Schema:
              regex: Regex
              replace: Replace
      type: Type
      url_rewrite_config:
        To: UrlRewriteConfig
        Type: Map
        Schema:
          rewrite:
            To: Rewrites
            Type: List
            Schema:
              regex: Regex
              replace: Replace
Attributes:
  arn: RuleArn
# Unmapped: action.forward.stickiness, condition.query_string, tags
