Version: 1
Draft: true
ResourceType: {From: aws_lb_listener, To: AWS::ElasticLoadBalancingV2::Listener}
Properties:
  default_action:
    To: DefaultActions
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
  load_balancer_arn: LoadBalancerArn
  mutual_authentication:
    To: MutualAuthentication
    Type: Map
    Schema:
      advertise_trust_store_ca_names: AdvertiseTrustStoreCaNames
      ignore_client_certificate_expiry: IgnoreClientCertificateExpiry
      mode: Mode
      trust_store_arn: TrustStoreArn
  port: Port
  protocol: Protocol
  ssl_policy: SslPolicy
Attributes:
  arn: ListenerArn
# Unmapped: alpn_policy, certificate_arn, default_action.forward.stickiness, routing_http_request_x_amzn_mtls_clientcert_header_name, routing_http_request_x_amzn_mtls_clientcert_issuer_header_name, routing_http_request_x_amzn_mtls_clientcert_leaf_header_name, routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name, routing_http_request_x_amzn_mtls_clientcert_subject_header_name, routing_http_request_x_amzn_mtls_clientcert_validity_header_name, routing_http_request_x_amzn_tls_cipher_suite_header_name, routing_http_request_x_amzn_tls_version_header_name, routing_http_response_access_control_allow_credentials_header_value, routing_http_response_access_control_allow_headers_header_value, routing_http_response_access_control_allow_methods_header_value, routing_http_response_access_control_allow_origin_header_value, routing_http_response_access_control_expose_headers_header_value, routing_http_response_access_control_max_age_header_value, routing_http_response_content_security_policy_header_value, routing_http_response_server_enabled, routing_http_response_strict_transport_security_header_value, routing_http_response_x_content_type_options_header_value, routing_http_response_x_frame_options_header_value, tags, tcp_idle_timeout_seconds
