Version: 1
Draft: true
ResourceType: {From: aws_appsync_api, To: AWS::AppSync::Api}
Properties:
  event_config:
    To: EventConfig
    Type: Map
    Schema:
      auth_provider:
        To: AuthProviders
        Type: List
        Schema:
          auth_type: AuthType
          cognito_config:
            To: CognitoConfig
            Type: Map
            Schema:
              app_id_client_regex: AppIdClientRegex
              aws_region: AwsRegion
              user_pool_id: UserPoolId
          lambda_authorizer_config:
            To: LambdaAuthorizerConfig
            Type: Map
            Schema:
              authorizer_result_ttl_in_seconds: AuthorizerResultTtlInSeconds
              authorizer_uri: AuthorizerUri
              identity_validation_expression: IdentityValidationExpression
          openid_connect_config:
            To: OpenIDConnectConfig
            Type: Map
            Schema:
              auth_ttl: AuthTTL
              client_id: ClientId
              iat_ttl: IatTTL
              issuer: Issuer
      connection_auth_mode:
        To: ConnectionAuthModes
        Type: List
        Schema:
          auth_type: AuthType
      default_publish_auth_mode:
        To: DefaultPublishAuthModes
        Type: List
        Schema:
          auth_type: AuthType
      default_subscribe_auth_mode:
        To: DefaultSubscribeAuthModes
        Type: List
        Schema:
          auth_type: AuthType
      log_config:
        To: LogConfig
        Type: Map
        Schema:
          cloudwatch_logs_role_arn: CloudWatchLogsRoleArn
          log_level: LogLevel
  name: Name
  owner_contact: OwnerContact
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  api_arn: ApiArn
  api_id: ApiId
