Version: 1
Draft: true
ResourceType: {From: aws_verifiedpermissions_identity_source, To: AWS::VerifiedPermissions::IdentitySource}
Properties:
  configuration:
    To: Configuration
    Type: Map
    Schema:
      cognito_user_pool_configuration:
        To: CognitoUserPoolConfiguration
        Type: Map
        Schema:
          client_ids: ClientIds
          group_configuration:
            To: GroupConfiguration
            Type: Map
            Schema:
              group_entity_type: GroupEntityType
          user_pool_arn: UserPoolArn
      open_id_connect_configuration:
        To: OpenIdConnectConfiguration
        Type: Map
        Schema:
          entity_id_prefix: EntityIdPrefix
          group_configuration:
            To: GroupConfiguration
            Type: Map
            Schema:
              group_claim: GroupClaim
              group_entity_type: GroupEntityType
          issuer: Issuer
          token_selection:
            To: TokenSelection
            Type: Map
            Schema:
              access_token_only:
                To: AccessTokenOnly
                Type: Map
                Schema:
                  audiences: Audiences
                  principal_id_claim: PrincipalIdClaim
              identity_token_only:
                To: IdentityTokenOnly
                Type: Map
                Schema:
                  client_ids: ClientIds
                  principal_id_claim: PrincipalIdClaim
  policy_store_id: PolicyStoreId
  principal_entity_type: PrincipalEntityType
