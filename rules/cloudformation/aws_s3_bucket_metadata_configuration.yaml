Version: 1
ResourceType: {From: aws_s3_bucket_metadata_configuration}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  metadata_configuration:
    To: MetadataConfiguration
    Type: Map
    Schema:
      inventory_table_configuration:
        To: InventoryTableConfiguration
        Type: Map
        Schema:
          configuration_state: ConfigurationState
          encryption_configuration: {To: EncryptionConfiguration, Type: Map, Schema: {sse_algorithm: SseAlgorithm, kms_key_arn: KmsKeyArn}}
      journal_table_configuration:
        To: JournalTableConfiguration
        Type: Map
        Schema:
          record_expiration: {To: RecordExpiration, Type: Map, Schema: {expiration: Expiration, days: Days}}
          encryption_configuration: {To: EncryptionConfiguration, Type: Map, Schema: {sse_algorithm: SseAlgorithm, kms_key_arn: KmsKeyArn}}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
