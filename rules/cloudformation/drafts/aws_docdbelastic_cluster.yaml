Version: 1
Draft: true
ResourceType: {From: aws_docdbelastic_cluster, To: AWS::DocDBElastic::Cluster}
Properties:
  admin_user_name: AdminUserName
  admin_user_password: {To: AdminUserPassword, Secret: true}
  auth_type: AuthType
  backup_retention_period: BackupRetentionPeriod
  kms_key_id: KmsKeyId
  name: ClusterName
  preferred_backup_window: PreferredBackupWindow
  preferred_maintenance_window: PreferredMaintenanceWindow
  shard_capacity: ShardCapacity
  shard_count: ShardCount
  shard_instance_count: ShardInstanceCount
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_security_group_ids: VpcSecurityGroupIds
Attributes:
  arn: ClusterArn
  endpoint: ClusterEndpoint
  id: {Value: ref()}
