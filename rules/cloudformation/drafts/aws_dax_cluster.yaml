Version: 1
Draft: true
ResourceType: {From: aws_dax_cluster, To: AWS::DAX::Cluster}
Properties:
  availability_zones: AvailabilityZones
  cluster_endpoint_encryption_type: ClusterEndpointEncryptionType
  cluster_name: ClusterName
  description: Description
  iam_role_arn: IAMRoleARN
  node_type: NodeType
  notification_topic_arn: NotificationTopicARN
  parameter_group_name: ParameterGroupName
  replication_factor: ReplicationFactor
  security_group_ids: SecurityGroupIds
  subnet_group_name: SubnetGroupName
  tags: Tags
Attributes:
  arn: Arn
  id: {Value: 'self.cluster_name'}
# Unmapped: maintenance_window, server_side_encryption
