Version: 1
Draft: true
ResourceType: {From: aws_efs_file_system, To: AWS::EFS::FileSystem}
Properties:
  availability_zone_name: AvailabilityZoneName
  encrypted: Encrypted
  kms_key_id: KmsKeyId
  lifecycle_policy:
    To: LifecyclePolicies
    Type: List
    Schema:
      transition_to_archive: TransitionToArchive
      transition_to_ia: TransitionToIA
      transition_to_primary_storage_class: TransitionToPrimaryStorageClass
  performance_mode: PerformanceMode
  protection:
    To: FileSystemProtection
    Type: Map
    Schema:
      replication_overwrite: ReplicationOverwriteProtection
  provisioned_throughput_in_mibps: ProvisionedThroughputInMibps
  tags: {To: FileSystemTags, Handler: tags_dict_to_list}
  throughput_mode: ThroughputMode
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: creation_token
