Version: 1
Draft: true
ResourceType: {From: aws_appflow_connector_profile, To: AWS::AppFlow::ConnectorProfile}
Properties:
  connection_mode: ConnectionMode
  connector_label: ConnectorLabel
  connector_profile_config:
    To: ConnectorProfileConfig
    Type: Map
    Schema:
      connector_profile_credentials:
        To: ConnectorProfileCredentials
        Type: Map
        Schema:
          amplitude:
            To: Amplitude
            Type: Map
            Schema:
              api_key: ApiKey
              secret_key: {To: SecretKey, Secret: true}
          custom_connector:
            To: CustomConnector
            Type: Map
            Schema:
              api_key:
                To: ApiKey
                Type: Map
                Schema:
                  api_key: ApiKey
                  api_secret_key: ApiSecretKey
              authentication_type: AuthenticationType
              basic:
                To: Basic
                Type: Map
                Schema:
                  password: {To: Password, Secret: true}
                  username: Username
              custom:
                To: Custom
                Type: Map
                Schema:
                  credentials_map: CredentialsMap
                  custom_authentication_type: CustomAuthenticationType
              oauth2:
                To: Oauth2
                Type: Map
                Schema:
                  access_token: {To: AccessToken, Secret: true}
                  client_id: ClientId
                  client_secret: {To: ClientSecret, Secret: true}
                  oauth_request:
                    To: OAuthRequest
                    Type: Map
                    Schema:
                      auth_code: AuthCode
                      redirect_uri: RedirectUri
                  refresh_token: RefreshToken
          datadog:
            To: Datadog
            Type: Map
            Schema:
              api_key: ApiKey
              application_key: ApplicationKey
          dynatrace:
            To: Dynatrace
            Type: Map
            Schema:
              api_token: ApiToken
          google_analytics:
            To: GoogleAnalytics
            Type: Map
            Schema:
              access_token: {To: AccessToken, Secret: true}
              client_id: ClientId
              client_secret: {To: ClientSecret, Secret: true}
              refresh_token: RefreshToken
          infor_nexus:
            To: InforNexus
            Type: Map
            Schema:
              access_key_id: AccessKeyId
              datakey: Datakey
              secret_access_key: {To: SecretAccessKey, Secret: true}
              user_id: UserId
          marketo:
            To: Marketo
            Type: Map
            Schema:
              access_token: {To: AccessToken, Secret: true}
              client_id: ClientId
              client_secret: {To: ClientSecret, Secret: true}
          redshift:
            To: Redshift
            Type: Map
            Schema:
              password: {To: Password, Secret: true}
              username: Username
          salesforce:
            To: Salesforce
            Type: Map
            Schema:
              access_token: {To: AccessToken, Secret: true}
              client_credentials_arn: ClientCredentialsArn
              jwt_token: JwtToken
              oauth2_grant_type: OAuth2GrantType
              refresh_token: RefreshToken
          sapo_data:
            To: SAPOData
            Type: Map
            Schema:
              basic_auth_credentials:
                To: BasicAuthCredentials
                Type: Map
                Schema:
                  password: {To: Password, Secret: true}
                  username: Username
              oauth_credentials:
                To: OAuthCredentials
                Type: Map
                Schema:
                  access_token: {To: AccessToken, Secret: true}
                  client_id: ClientId
                  client_secret: {To: ClientSecret, Secret: true}
                  refresh_token: RefreshToken
          service_now:
            To: ServiceNow
            Type: Map
            Schema:
              password: {To: Password, Secret: true}
              username: Username
          singular:
            To: Singular
            Type: Map
            Schema:
              api_key: ApiKey
          slack:
            To: Slack
            Type: Map
            Schema:
              access_token: {To: AccessToken, Secret: true}
              client_id: ClientId
              client_secret: {To: ClientSecret, Secret: true}
          snowflake:
            To: Snowflake
            Type: Map
            Schema:
              password: {To: Password, Secret: true}
              username: Username
          trendmicro:
            To: Trendmicro
            Type: Map
            Schema:
              api_secret_key: {To: ApiSecretKey, Secret: true}
          veeva:
            To: Veeva
            Type: Map
            Schema:
              password: {To: Password, Secret: true}
              username: Username
          zendesk:
            To: Zendesk
            Type: Map
            Schema:
              access_token: {To: AccessToken, Secret: true}
              client_id: ClientId
              client_secret: {To: ClientSecret, Secret: true}
      connector_profile_properties:
        To: ConnectorProfileProperties
        Type: Map
        Schema:
          custom_connector:
            To: CustomConnector
            Type: Map
            Schema:
              oauth2_properties:
                To: OAuth2Properties
                Type: Map
                Schema:
                  oauth2_grant_type: OAuth2GrantType
                  token_url: TokenUrl
                  token_url_custom_properties: TokenUrlCustomProperties
              profile_properties: ProfileProperties
          datadog:
            To: Datadog
            Type: Map
            Schema:
              instance_url: InstanceUrl
          dynatrace:
            To: Dynatrace
            Type: Map
            Schema:
              instance_url: InstanceUrl
          infor_nexus:
            To: InforNexus
            Type: Map
            Schema:
              instance_url: InstanceUrl
          marketo:
            To: Marketo
            Type: Map
            Schema:
              instance_url: InstanceUrl
          redshift:
            To: Redshift
            Type: Map
            Schema:
              bucket_name: BucketName
              bucket_prefix: BucketPrefix
              cluster_identifier: ClusterIdentifier
              data_api_role_arn: DataApiRoleArn
              database_name: DatabaseName
              database_url: DatabaseUrl
              role_arn: RoleArn
          salesforce:
            To: Salesforce
            Type: Map
            Schema:
              instance_url: InstanceUrl
              is_sandbox_environment: isSandboxEnvironment
              use_privatelink_for_metadata_and_authorization: usePrivateLinkForMetadataAndAuthorization
          sapo_data:
            To: SAPOData
            Type: Map
            Schema:
              application_host_url: ApplicationHostUrl
              application_service_path: ApplicationServicePath
              client_number: ClientNumber
              logon_language: LogonLanguage
              oauth_properties:
                To: OAuthProperties
                Type: Map
                Schema:
                  auth_code_url: AuthCodeUrl
                  oauth_scopes: OAuthScopes
                  token_url: TokenUrl
              port_number: PortNumber
              private_link_service_name: PrivateLinkServiceName
          service_now:
            To: ServiceNow
            Type: Map
            Schema:
              instance_url: InstanceUrl
          slack:
            To: Slack
            Type: Map
            Schema:
              instance_url: InstanceUrl
          snowflake:
            To: Snowflake
            Type: Map
            Schema:
              account_name: AccountName
              bucket_name: BucketName
              bucket_prefix: BucketPrefix
              private_link_service_name: PrivateLinkServiceName
              region: Region
              stage: Stage
              warehouse: Warehouse
          veeva:
            To: Veeva
            Type: Map
            Schema:
              instance_url: InstanceUrl
          zendesk:
            To: Zendesk
            Type: Map
            Schema:
              instance_url: InstanceUrl
  connector_type: ConnectorType
  kms_arn: KMSArn
  name: ConnectorProfileName
Attributes:
  arn: ConnectorProfileArn
  credentials_arn: CredentialsArn
# Unmapped: connector_profile_config.connector_profile_credentials.google_analytics.oauth_request, connector_profile_config.connector_profile_credentials.honeycode, connector_profile_config.connector_profile_credentials.marketo.oauth_request, connector_profile_config.connector_profile_credentials.salesforce.oauth_request, connector_profile_config.connector_profile_credentials.sapo_data.oauth_credentials.oauth_request, connector_profile_config.connector_profile_credentials.slack.oauth_request, connector_profile_config.connector_profile_credentials.zendesk.oauth_request, connector_profile_config.connector_profile_properties.amplitude, connector_profile_config.connector_profile_properties.google_analytics, connector_profile_config.connector_profile_properties.honeycode, connector_profile_config.connector_profile_properties.singular, connector_profile_config.connector_profile_properties.trendmicro
