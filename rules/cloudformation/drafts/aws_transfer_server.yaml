Version: 1
Draft: true
ResourceType: {From: aws_transfer_server, To: AWS::Transfer::Server}
Properties:
  certificate: Certificate
  directory_id: IdentityProviderDetails.DirectoryId
  domain: Domain
  endpoint_details:
    To: EndpointDetails
    Type: Map
    Schema:
      address_allocation_ids: AddressAllocationIds
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
      vpc_endpoint_id: VpcEndpointId
      vpc_id: VpcId
  endpoint_type: EndpointType
  function: IdentityProviderDetails.Function
  identity_provider_type: IdentityProviderType
  invocation_role: IdentityProviderDetails.InvocationRole
  logging_role: LoggingRole
  post_authentication_login_banner: PostAuthenticationLoginBanner
  pre_authentication_login_banner: PreAuthenticationLoginBanner
  protocol_details:
    To: ProtocolDetails
    Type: Map
    Schema:
      as2_transports: As2Transports
      passive_ip: PassiveIp
      set_stat_option: SetStatOption
      tls_session_resumption_mode: TlsSessionResumptionMode
  protocols: Protocols
  s3_storage_options:
    To: S3StorageOptions
    Type: Map
    Schema:
      directory_listing_optimization: DirectoryListingOptimization
  security_policy_name: SecurityPolicyName
  sftp_authentication_methods: IdentityProviderDetails.SftpAuthenticationMethods
  structured_log_destinations: StructuredLogDestinations
  tags: {To: Tags, Handler: tags_dict_to_list}
  url: IdentityProviderDetails.Url
  workflow_details:
    To: WorkflowDetails
    Type: Map
    Schema:
      on_partial_upload:
        To: OnPartialUpload
        Type: List
        Schema:
          execution_role: ExecutionRole
          workflow_id: WorkflowId
      on_upload:
        To: OnUpload
        Type: List
        Schema:
          execution_role: ExecutionRole
          workflow_id: WorkflowId
Attributes:
  arn: Arn
  id: {Value: 'att("ServerId")'}
# Unmapped: force_destroy, host_key
