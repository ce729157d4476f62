Version: 1
ResourceType: {From: aws_db_proxy, To: AWS::RDS::DBProxy}
Properties:
  name: DBProxyName
  engine_family: EngineFamily
  role_arn: RoleArn
  debug_logging: DebugLogging
  default_auth_scheme: DefaultAuthScheme
  endpoint_network_type: EndpointNetworkType
  target_connection_network_type: TargetConnectionNetworkType
  idle_client_timeout: IdleClientTimeout
  vpc_security_group_ids: VpcSecurityGroupIds
  vpc_subnet_ids: VpcSubnetIds
  require_tls: RequireTLS
  auth: {To: Auth, Type: List, Schema: {auth_scheme: AuthScheme, client_password_auth_type: ClientPasswordAuthType, description: Description, iam_auth: IAMAuth, secret_arn: SecretArn}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: DBProxyArn
  endpoint: Endpoint
