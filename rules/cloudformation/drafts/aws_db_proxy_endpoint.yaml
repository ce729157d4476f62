Version: 1
Draft: true
ResourceType: {From: aws_db_proxy_endpoint, To: AWS::RDS::DBProxyEndpoint}
Properties:
  db_proxy_endpoint_name: DBProxyEndpointName
  db_proxy_name: DBProxyName
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_role: TargetRole
  vpc_security_group_ids: VpcSecurityGroupIds
  vpc_subnet_ids: VpcSubnetIds
Attributes:
  arn: DBProxyEndpointArn
  endpoint: Endpoint
  is_default: IsDefault
  vpc_id: VpcId
