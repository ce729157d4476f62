Version: 1
Draft: true
ResourceType: {From: aws_redshift_cluster, To: AWS::Redshift::Cluster}
Properties:
  allow_version_upgrade: AllowVersionUpgrade
  aqua_configuration_status: AquaConfigurationStatus
  automated_snapshot_retention_period: AutomatedSnapshotRetentionPeriod
  availability_zone: AvailabilityZone
  availability_zone_relocation_enabled: AvailabilityZoneRelocation
  cluster_identifier: ClusterIdentifier
  cluster_parameter_group_name: ClusterParameterGroupName
  cluster_subnet_group_name: ClusterSubnetGroupName
  cluster_type: ClusterType
  cluster_version: ClusterVersion
  elastic_ip: ElasticIp
  enhanced_vpc_routing: EnhancedVpcRouting
  iam_roles: IamRoles
  kms_key_id: KmsKeyId
  maintenance_track_name: MaintenanceTrackName
  manage_master_password: ManageMasterPassword
  manual_snapshot_retention_period: ManualSnapshotRetentionPeriod
  master_password_secret_kms_key_id: MasterPasswordSecretKmsKeyId
  master_username: MasterUsername
  multi_az: MultiAZ
  node_type: NodeType
  number_of_nodes: NumberOfNodes
  owner_account: OwnerAccount
  port: Port
  preferred_maintenance_window: PreferredMaintenanceWindow
  publicly_accessible: PubliclyAccessible
  snapshot_cluster_identifier: SnapshotClusterIdentifier
  snapshot_identifier: SnapshotIdentifier
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_security_group_ids: VpcSecurityGroupIds
Attributes:
  cluster_namespace_arn: ClusterNamespaceArn
  master_password_secret_arn: MasterPasswordSecretArn
# Unmapped: apply_immediately, database_name, default_iam_role_arn, encrypted, final_snapshot_identifier, master_password, master_password_wo, master_password_wo_version, skip_final_snapshot, snapshot_arn
