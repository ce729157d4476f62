Version: 1
Draft: true
ResourceType: {From: aws_ec2_client_vpn_endpoint, To: AWS::EC2::ClientVpnEndpoint}
Properties:
  authentication_options:
    To: AuthenticationOptions
    Type: List
    Schema:
      active_directory_id: ActiveDirectory.DirectoryId
      root_certificate_chain_arn: MutualAuthentication.ClientRootCertificateChainArn
      saml_provider_arn: FederatedAuthentication.SAMLProviderArn
      self_service_saml_provider_arn: FederatedAuthentication.SelfServiceSAMLProviderArn
      type: Type
  client_cidr_block: ClientCidrBlock
  client_connect_options:
    To: ClientConnectOptions
    Type: Map
    Schema:
      enabled: Enabled
      lambda_function_arn: LambdaFunctionArn
  client_login_banner_options:
    To: ClientLoginBannerOptions
    Type: Map
    Schema:
      banner_text: BannerText
      enabled: Enabled
  client_route_enforcement_options:
    To: ClientRouteEnforcementOptions
    Type: Map
    Schema:
      enforced: Enforced
  connection_log_options:
    To: ConnectionLogOptions
    Type: Map
    Schema:
      cloudwatch_log_group: CloudwatchLogGroup
      cloudwatch_log_stream: CloudwatchLogStream
      enabled: Enabled
  description: Description
  disconnect_on_session_timeout: DisconnectOnSessionTimeout
  dns_servers: DnsServers
  endpoint_ip_address_type: EndpointIpAddressType
  security_group_ids: SecurityGroupIds
  self_service_portal: SelfServicePortal
  server_certificate_arn: ServerCertificateArn
  session_timeout_hours: SessionTimeoutHours
  split_tunnel: SplitTunnel
  traffic_ip_address_type: TrafficIpAddressType
  transport_protocol: TransportProtocol
  vpc_id: VpcId
  vpn_port: VpnPort
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:client-vpn-endpoint/${ref()}"'}
  id: {Value: ref()}
# Unmapped: tags, transit_gateway_configuration
