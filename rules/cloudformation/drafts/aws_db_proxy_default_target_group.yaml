Version: 1
Draft: true
ResourceType: {From: aws_db_proxy_default_target_group, To: AWS::RDS::DBProxyTargetGroup}
Properties:
  db_proxy_name: DBProxyName
Attributes:
  arn: TargetGroupArn
# Unmapped: connection_pool_config
