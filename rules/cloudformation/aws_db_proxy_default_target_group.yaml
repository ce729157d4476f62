Version: 1
ResourceType: {From: aws_db_proxy_default_target_group, To: AWS::RDS::DBProxyTargetGroup}
Properties:
  db_proxy_name: DBProxyName
  connection_pool_config:
    To: ConnectionPoolConfigurationInfo
    Type: Map
    Schema:
      connection_borrow_timeout: {To: ConnectionBorrowTimeout, Default: 120}
      max_connections_percent: {To: MaxConnectionsPercent, Default: 100}
      max_idle_connections_percent: {To: MaxIdleConnectionsPercent, Default: 50}
      init_query: InitQuery
      session_pinning_filters: SessionPinningFilters
Constants: {TargetGroupName: default}
Identity: self.db_proxy_name
Attributes:
  id: {Value: self.db_proxy_name}
  name: {Value: '"default"'}
  arn: TargetGroupArn
