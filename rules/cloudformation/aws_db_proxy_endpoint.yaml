Version: 1
ResourceType: {From: aws_db_proxy_endpoint, To: AWS::RDS::DBProxyEndpoint}
Properties:
  db_proxy_name: DBProxyName
  db_proxy_endpoint_name: DBProxyEndpointName
  target_role: {To: TargetRole, Default: READ_WRITE}
  vpc_security_group_ids: VpcSecurityGroupIds
  vpc_subnet_ids: VpcSubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"${self.db_proxy_name}/${self.db_proxy_endpoint_name}"'}
  arn: DBProxyEndpointArn
  endpoint: Endpoint
  is_default: IsDefault
  vpc_id: VpcId
