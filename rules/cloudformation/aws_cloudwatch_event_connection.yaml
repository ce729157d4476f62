Version: 1
ResourceType: {From: aws_cloudwatch_event_connection, To: AWS::Events::Connection}
Properties:
  name: Name
  description: Description
  authorization_type: AuthorizationType
  kms_key_identifier: KmsKeyIdentifier
  invocation_connectivity_parameters:
    To: InvocationConnectivityParameters
    Type: Map
    Schema:
      resource_parameters:
        To: ResourceParameters
        Type: Map
        Schema:
          resource_configuration_arn: ResourceConfigurationArn
  auth_parameters:
    To: AuthParameters
    Type: Map
    Schema:
      api_key:
        To: ApiKeyAuthParameters
        Type: Map
        Schema:
          key: ApiKeyName
          value: {To: ApiKeyValue, Secret: true}
      basic:
        To: BasicAuthParameters
        Type: Map
        Schema:
          username: Username
          password: {To: Password, Secret: true}
      connectivity_parameters:
        To: ConnectivityParameters
        Type: Map
        Schema:
          resource_parameters:
            To: ResourceParameters
            Type: Map
            Schema:
              resource_configuration_arn: ResourceConfigurationArn
      invocation_http_parameters:
        To: InvocationHttpParameters
        Type: Map
        Schema:
          body:
            To: BodyParameters
            Type: List
            Schema:
              key: Key
              value: {To: Value, Secret: true}
              is_value_secret: {To: IsValueSecret, Default: false}
          header:
            To: HeaderParameters
            Type: List
            Schema:
              key: Key
              value: {To: Value, Secret: true}
              is_value_secret: {To: IsValueSecret, Default: false}
          query_string:
            To: QueryStringParameters
            Type: List
            Schema:
              key: Key
              value: {To: Value, Secret: true}
              is_value_secret: {To: IsValueSecret, Default: false}
      oauth:
        To: OAuthParameters
        Type: Map
        Schema:
          authorization_endpoint: AuthorizationEndpoint
          http_method: HttpMethod
          client_parameters:
            To: ClientParameters
            Type: Map
            Schema:
              client_id: ClientID
              client_secret: {To: ClientSecret, Secret: true}
          oauth_http_parameters:
            To: OAuthHttpParameters
            Type: Map
            Schema:
              body:
                To: BodyParameters
                Type: List
                Schema:
                  key: Key
                  value: {To: Value, Secret: true}
                  is_value_secret: {To: IsValueSecret, Default: false}
              header:
                To: HeaderParameters
                Type: List
                Schema:
                  key: Key
                  value: {To: Value, Secret: true}
                  is_value_secret: {To: IsValueSecret, Default: false}
              query_string:
                To: QueryStringParameters
                Type: List
                Schema:
                  key: Key
                  value: {To: Value, Secret: true}
                  is_value_secret: {To: IsValueSecret, Default: false}
Attributes:
  id: {Value: ref()}
  arn: Arn
  secret_arn: SecretArn
