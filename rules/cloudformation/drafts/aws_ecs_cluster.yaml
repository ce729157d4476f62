Version: 1
Draft: true
ResourceType: {From: aws_ecs_cluster, To: AWS::ECS::Cluster}
Properties:
  configuration:
    To: Configuration
    Type: Map
    Schema:
      execute_command_configuration:
        To: ExecuteCommandConfiguration
        Type: Map
        Schema:
          kms_key_id: KmsKeyId
          log_configuration:
            To: LogConfiguration
            Type: Map
            Schema:
              cloud_watch_encryption_enabled: CloudWatchEncryptionEnabled
              cloud_watch_log_group_name: CloudWatchLogGroupName
              s3_bucket_name: S3BucketName
              s3_key_prefix: S3KeyPrefix
          logging: Logging
      managed_storage_configuration:
        To: ManagedStorageConfiguration
        Type: Map
        Schema:
          fargate_ephemeral_storage_kms_key_id: FargateEphemeralStorageKmsKeyId
          kms_key_id: KmsKeyId
  name: ClusterName
  service_connect_defaults:
    To: ServiceConnectDefaults
    Type: Map
    Schema:
      namespace: Namespace
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: configuration.execute_command_configuration.log_configuration.s3_bucket_encryption_enabled, setting
