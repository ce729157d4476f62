Version: 1
Draft: true
ResourceType: {From: aws_msk_serverless_cluster, To: AWS::MSK::ServerlessCluster}
Properties:
  client_authentication:
    To: ClientAuthentication
    Type: Map
    Schema:
      sasl:
        To: Sasl
        Type: Map
        Schema:
          iam:
            To: Iam
            Type: Map
            Schema:
              enabled: Enabled
  cluster_name: ClusterName
  tags: Tags
  vpc_config:
    To: VpcConfigs
    Type: List
    Schema:
      security_group_ids: SecurityGroups
      subnet_ids: SubnetIds
Attributes:
  arn: Arn
  id: {Value: ref()}
