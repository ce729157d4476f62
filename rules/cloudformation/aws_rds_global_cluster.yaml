Version: 1
ResourceType: {From: aws_rds_global_cluster, To: AWS::RDS::GlobalCluster}
Properties:
  global_cluster_identifier: GlobalClusterIdentifier
  engine: Engine
  engine_version: EngineVersion
  engine_lifecycle_support: EngineLifecycleSupport
  storage_encrypted: StorageEncrypted
  deletion_protection: {To: DeletionProtection, Default: false}
  source_db_cluster_identifier: SourceDBClusterIdentifier
  database_name: {Unsupported: "CloudFormation's global cluster has no database name, so give it to the primary cluster"}
  force_destroy: {OnDelete: 'CloudFormation cannot delete a global cluster that has members; remove those from outside the stack first'}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:rds::${account}:global-cluster:${ref()}"'}
