Version: 1
Draft: true
ResourceType: {From: aws_rds_global_cluster, To: AWS::RDS::GlobalCluster}
Properties:
  deletion_protection: DeletionProtection
  engine: Engine
  engine_lifecycle_support: EngineLifecycleSupport
  engine_version: EngineVersion
  global_cluster_identifier: GlobalClusterIdentifier
  source_db_cluster_identifier: SourceDBClusterIdentifier
  storage_encrypted: StorageEncrypted
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: database_name, force_destroy
