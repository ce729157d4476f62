Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_event_connection, To: AWS::Events::Connection}
Properties:
  auth_parameters:
    To: AuthParameters
    Type: Map
    Schema:
      api_key:
        To: ApiKeyAuthParameters
        Type: Map
        Schema:
          value: ApiKeyValue
      basic:
        To: BasicAuthParameters
        Type: Map
        Schema:
          password: {To: Password, Secret: true}
          username: Username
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
              is_value_secret: IsValueSecret
              key: Key
              value: Value
          header:
            To: HeaderParameters
            Type: List
            Schema:
              is_value_secret: IsValueSecret
              key: Key
              value: Value
          query_string:
            To: QueryStringParameters
            Type: List
            Schema:
              is_value_secret: IsValueSecret
              key: Key
              value: Value
      oauth:
        To: OAuthParameters
        Type: Map
        Schema:
          authorization_endpoint: AuthorizationEndpoint
          client_parameters:
            To: ClientParameters
            Type: Map
            Schema:
              client_id: ClientID
              client_secret: {To: ClientSecret, Secret: true}
          http_method: HttpMethod
          oauth_http_parameters:
            To: OAuthHttpParameters
            Type: Map
            Schema:
              body:
                To: BodyParameters
                Type: List
                Schema:
                  is_value_secret: IsValueSecret
                  key: Key
                  value: Value
              header:
                To: HeaderParameters
                Type: List
                Schema:
                  is_value_secret: IsValueSecret
                  key: Key
                  value: Value
              query_string:
                To: QueryStringParameters
                Type: List
                Schema:
                  is_value_secret: IsValueSecret
                  key: Key
                  value: Value
  authorization_type: AuthorizationType
  description: Description
  invocation_connectivity_parameters:
    To: InvocationConnectivityParameters
    Type: Map
    Schema:
      resource_parameters:
        To: ResourceParameters
        Type: Map
        Schema:
          resource_configuration_arn: ResourceConfigurationArn
  kms_key_identifier: KmsKeyIdentifier
  name: Name
Attributes:
  arn: Arn
  secret_arn: SecretArn
# Unmapped: auth_parameters.api_key.key
