Version: 1
Draft: true
ResourceType: {From: aws_bedrockagentcore_gateway, To: AWS::BedrockAgentCore::Gateway}
Properties:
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
  authorizer_type: AuthorizerType
  description: Description
  exception_level: ExceptionLevel
  interceptor_configuration:
    To: InterceptorConfigurations
    Type: List
    Schema:
      input_configuration:
        To: InputConfiguration
        Type: Map
        Schema:
          pass_request_headers: PassRequestHeaders
      interception_points: InterceptionPoints
      interceptor:
        To: Interceptor
        Type: Map
        Schema:
          lambda:
            To: Lambda
            Type: Map
            Schema:
              arn: Arn
  kms_key_arn: KmsKeyArn
  name: Name
  protocol_configuration:
    To: ProtocolConfiguration
    Type: Map
    Schema:
      mcp:
        To: Mcp
        Type: Map
        Schema:
          instructions: Instructions
          search_type: SearchType
          supported_versions: SupportedVersions
  protocol_type: ProtocolType
  role_arn: RoleArn
  tags: Tags
Attributes:
  gateway_arn: GatewayArn
  gateway_url: GatewayUrl
