Version: 1
ResourceType: {From: aws_ecs_cluster, To: AWS::ECS::Cluster}
Properties:
  name: ClusterName
  setting: {To: ClusterSettings, Type: List, Schema: {name: Name, value: Value}}
  service_connect_defaults: {To: ServiceConnectDefaults, Type: Map, Schema: {namespace: Namespace}}
  configuration:
    To: Configuration
    Type: Map
    Schema:
      execute_command_configuration:
        To: ExecuteCommandConfiguration
        Type: Map
        Schema:
          kms_key_id: KmsKeyId
          logging: Logging
          log_configuration:
            To: LogConfiguration
            Type: Map
            Schema:
              cloud_watch_encryption_enabled: CloudWatchEncryptionEnabled
              cloud_watch_log_group_name: CloudWatchLogGroupName
              s3_bucket_name: S3BucketName
              s3_key_prefix: S3KeyPrefix
              s3_bucket_encryption_enabled: S3EncryptionEnabled
      managed_storage_configuration:
        To: ManagedStorageConfiguration
        Type: Map
        Schema:
          kms_key_id: KmsKeyId
          fargate_ephemeral_storage_kms_key_id: FargateEphemeralStorageKmsKeyId
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  CapacityProviders: self.capacity_providers
  DefaultCapacityProviderStrategy: >-
    given(self.default_capacity_provider_strategy) ? [for s in self.default_capacity_provider_strategy : {CapacityProvider =
    s.capacity_provider, Base = s.base, Weight = s.weight}] : null
Attributes:
  id: Arn
  arn: Arn
Checked:
  Against: requests
  Differences:
    - Written: [CloudWatchEncryptionEnabled=false, S3EncryptionEnabled=false]
      Reason: the provider leaves a false flag out, and ECS takes that for false
