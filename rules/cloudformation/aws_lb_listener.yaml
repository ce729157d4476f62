Version: 1
ResourceType: {From: aws_lb_listener, To: AWS::ElasticLoadBalancingV2::Listener}
Let:
  protocol: 'given(self.protocol) ? upper(self.protocol) : !given(self.port) ? null : given(self.certificate_arn) ? "HTTPS" : "HTTP"'
  https: 'protocol == "HTTPS"'
  http: 'https || protocol == "HTTP"'
Properties:
  load_balancer_arn: LoadBalancerArn
  port: Port
  protocol: {Respelled: upper(value)}
  ssl_policy: SslPolicy
  alpn_policy: {To: AlpnPolicy, Value: '[value]'}
  certificate_arn: {To: Certificates, Value: '[{CertificateArn = value}]'}
  mutual_authentication:
    To: MutualAuthentication
    Type: Map
    Schema:
      mode: Mode
      trust_store_arn: TrustStoreArn
      advertise_trust_store_ca_names: AdvertiseTrustStoreCaNames
      ignore_client_certificate_expiry: {To: IgnoreClientCertificateExpiry, Value: 'block.mode == "verify" ? value : null'}
  default_action:
    To: DefaultActions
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
      Order: >-
        given(block.order) ? block.order : length(self.default_action) > 1 ? index([for a in self.default_action : a.type], block.type) + 1
        : null
  # The provider drops the attributes that the protocol lacks; the service would refuse them.
  tcp_idle_timeout_seconds: {When: 'contains(["TCP", "GENEVE"], first(protocol, "GENEVE"))'}
  routing_http_request_x_amzn_mtls_clientcert_header_name: {When: https}
  routing_http_request_x_amzn_mtls_clientcert_issuer_header_name: {When: https}
  routing_http_request_x_amzn_mtls_clientcert_leaf_header_name: {When: https}
  routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name: {When: https}
  routing_http_request_x_amzn_mtls_clientcert_subject_header_name: {When: https}
  routing_http_request_x_amzn_mtls_clientcert_validity_header_name: {When: https}
  routing_http_request_x_amzn_tls_cipher_suite_header_name: {When: https}
  routing_http_request_x_amzn_tls_version_header_name: {When: https}
  routing_http_response_server_enabled: {When: http}
  routing_http_response_access_control_allow_credentials_header_value: {When: http}
  routing_http_response_access_control_allow_headers_header_value: {When: http}
  routing_http_response_access_control_allow_methods_header_value: {When: http}
  routing_http_response_access_control_allow_origin_header_value: {When: http}
  routing_http_response_access_control_expose_headers_header_value: {When: http}
  routing_http_response_access_control_max_age_header_value: {When: http}
  routing_http_response_content_security_policy_header_value: {When: http}
  routing_http_response_strict_transport_security_header_value: {When: http}
  routing_http_response_x_content_type_options_header_value: {When: http}
  routing_http_response_x_frame_options_header_value: {When: http}
  tags: {Unsupported: CloudFormation does not tag this type}
Set:
  Protocol: protocol
  ListenerAttributes: >-
    pairs({"tcp.idle_timeout.seconds" = self.tcp_idle_timeout_seconds, "routing.http.request.x_amzn_mtls_clientcert.header_name" =
    self.routing_http_request_x_amzn_mtls_clientcert_header_name, "routing.http.request.x_amzn_mtls_clientcert_issuer.header_name" =
    self.routing_http_request_x_amzn_mtls_clientcert_issuer_header_name, "routing.http.request.x_amzn_mtls_clientcert_leaf.header_name"
    = self.routing_http_request_x_amzn_mtls_clientcert_leaf_header_name,
    "routing.http.request.x_amzn_mtls_clientcert_serial_number.header_name" =
    self.routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name,
    "routing.http.request.x_amzn_mtls_clientcert_subject.header_name" =
    self.routing_http_request_x_amzn_mtls_clientcert_subject_header_name,
    "routing.http.request.x_amzn_mtls_clientcert_validity.header_name" =
    self.routing_http_request_x_amzn_mtls_clientcert_validity_header_name, "routing.http.request.x_amzn_tls_cipher_suite.header_name" =
    self.routing_http_request_x_amzn_tls_cipher_suite_header_name, "routing.http.request.x_amzn_tls_version.header_name" =
    self.routing_http_request_x_amzn_tls_version_header_name, "routing.http.response.server.enabled" =
    self.routing_http_response_server_enabled, "routing.http.response.access_control_allow_credentials.header_value" =
    self.routing_http_response_access_control_allow_credentials_header_value,
    "routing.http.response.access_control_allow_headers.header_value" =
    self.routing_http_response_access_control_allow_headers_header_value,
    "routing.http.response.access_control_allow_methods.header_value" =
    self.routing_http_response_access_control_allow_methods_header_value,
    "routing.http.response.access_control_allow_origin.header_value" =
    self.routing_http_response_access_control_allow_origin_header_value,
    "routing.http.response.access_control_expose_headers.header_value" =
    self.routing_http_response_access_control_expose_headers_header_value, "routing.http.response.access_control_max_age.header_value"
    = self.routing_http_response_access_control_max_age_header_value, "routing.http.response.content_security_policy.header_value" =
    self.routing_http_response_content_security_policy_header_value, "routing.http.response.strict_transport_security.header_value" =
    self.routing_http_response_strict_transport_security_header_value, "routing.http.response.x_content_type_options.header_value" =
    self.routing_http_response_x_content_type_options_header_value, "routing.http.response.x_frame_options.header_value" =
    self.routing_http_response_x_frame_options_header_value})
Resources:
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: elbv2, Add: add_tags, Remove: remove_tags}
    Set: {Target.ResourceArns: '[ref()]', Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [elasticloadbalancing:AddTags, elasticloadbalancing:RemoveTags], On: ref()}
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  protocol: {Value: protocol}
Checked:
  Against: requests
  Differences:
    - Sent: [Order=1]
      Reason: the order of a single action means nothing
    - Sent: [Protocol=tls]
      Written: [Protocol=TLS]
      Reason: the provider passes on any case, and the template has the spelling that the service documents
    - Written: [routing_http_response_server_enabled=false]
      Reason: it is set by a later call, which is missing where the emulator has no such load balancer
    - ReadBack: [tcp_idle_timeout_seconds=450]
      Reason: an HTTP listener has no such timeout and the provider sends none; the emulator answers with that of a TCP one
