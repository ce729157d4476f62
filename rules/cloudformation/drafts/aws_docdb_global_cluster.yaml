Version: 1
Draft: true
ResourceType: {From: aws_docdb_global_cluster, To: AWS::DocDB::GlobalCluster}
Properties:
  deletion_protection: DeletionProtection
  engine: Engine
  engine_version: EngineVersion
  global_cluster_identifier: GlobalClusterIdentifier
  source_db_cluster_identifier: SourceDBClusterIdentifier
  storage_encrypted: StorageEncrypted
Attributes:
  arn: GlobalClusterArn
  global_cluster_resource_id: GlobalClusterResourceId
  id: {Value: ref()}
# Unmapped: database_name
