Version: 1
Draft: true
ResourceType: {From: aws_db_proxy, To: AWS::RDS::DBProxy}
Properties:
  auth:
    To: Auth
    Type: List
    Schema:
      auth_scheme: AuthScheme
      client_password_auth_type: ClientPasswordAuthType
      description: Description
      iam_auth: IAMAuth
      secret_arn: SecretArn
  debug_logging: DebugLogging
  default_auth_scheme: DefaultAuthScheme
  endpoint_network_type: EndpointNetworkType
  engine_family: EngineFamily
  idle_client_timeout: IdleClientTimeout
  name: DBProxyName
  require_tls: RequireTLS
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_connection_network_type: TargetConnectionNetworkType
  vpc_security_group_ids: VpcSecurityGroupIds
  vpc_subnet_ids: VpcSubnetIds
Attributes:
  arn: DBProxyArn
  endpoint: Endpoint
# Unmapped: auth.username
