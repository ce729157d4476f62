Version: 1
Draft: true
ResourceType: {From: aws_rds_shard_group, To: AWS::RDS::DBShardGroup}
Properties:
  compute_redundancy: ComputeRedundancy
  db_cluster_identifier: DBClusterIdentifier
  db_shard_group_identifier: DBShardGroupIdentifier
  max_acu: MaxACU
  min_acu: MinACU
  publicly_accessible: PubliclyAccessible
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  db_shard_group_resource_id: DBShardGroupResourceId
  endpoint: Endpoint
