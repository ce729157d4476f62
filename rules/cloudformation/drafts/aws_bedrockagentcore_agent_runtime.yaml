Version: 1
Draft: true
ResourceType: {From: aws_bedrockagentcore_agent_runtime, To: AWS::BedrockAgentCore::Runtime}
Properties:
  agent_runtime_artifact:
    To: AgentRuntimeArtifact
    Type: Map
    Schema:
      code_configuration:
        To: CodeConfiguration
        Type: Map
        Schema:
          code:
            To: Code
            Type: Map
            Schema:
              s3:
                To: S3
                Type: Map
                Schema:
                  bucket: Bucket
                  prefix: Prefix
                  version_id: VersionId
          entry_point: EntryPoint
          runtime: Runtime
      container_configuration:
        To: ContainerConfiguration
        Type: Map
        Schema:
          container_uri: ContainerUri
  agent_runtime_name: AgentRuntimeName
  authorizer_configuration:
    To: AuthorizerConfiguration
    Type: Map
    Schema:
      custom_jwt_authorizer:
        To: CustomJWTAuthorizer
        Type: Map
        Schema:
          allowed_audience: AllowedAudience
          allowed_clients: AllowedClients
          allowed_scopes: AllowedScopes
          custom_claim:
            To: CustomClaims
            Type: List
            Schema:
              authorizing_claim_match_value:
                To: AuthorizingClaimMatchValue
                Type: Map
                Schema:
                  claim_match_operator: ClaimMatchOperator
                  claim_match_value:
                    To: ClaimMatchValue
                    Type: Map
                    Schema:
                      match_value_string: MatchValueString
                      match_value_string_list: MatchValueStringList
              inbound_token_claim_name: InboundTokenClaimName
              inbound_token_claim_value_type: InboundTokenClaimValueType
          discovery_url: DiscoveryUrl
  description: Description
  environment_variables: EnvironmentVariables
  lifecycle_configuration:
    To: LifecycleConfiguration
    Type: Map
    Schema:
      idle_runtime_session_timeout: IdleRuntimeSessionTimeout
      max_lifetime: MaxLifetime
  network_configuration:
    To: NetworkConfiguration
    Type: Map
    Schema:
      network_mode: NetworkMode
      network_mode_config:
        To: NetworkModeConfig
        Type: Map
        Schema:
          security_groups: SecurityGroups
          subnets: Subnets
  request_header_configuration:
    To: RequestHeaderConfiguration
    Type: Map
    Schema:
      request_header_allowlist: RequestHeaderAllowlist
  role_arn: RoleArn
  tags: Tags
Attributes:
  agent_runtime_arn: AgentRuntimeArn
  agent_runtime_id: AgentRuntimeId
  agent_runtime_version: AgentRuntimeVersion
# Unmapped: filesystem_configuration, protocol_configuration
