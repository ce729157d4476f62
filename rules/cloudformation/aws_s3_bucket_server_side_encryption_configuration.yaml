Version: 1
ResourceType: {From: aws_s3_bucket_server_side_encryption_configuration}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  rule:
    To: BucketEncryption.ServerSideEncryptionConfiguration
    Type: List
    Schema:
      bucket_key_enabled: BucketKeyEnabled
      blocked_encryption_types: BlockedEncryptionTypes.EncryptionType
      apply_server_side_encryption_by_default: {To: ServerSideEncryptionByDefault, Type: Map, Schema: {sse_algorithm: SSEAlgorithm, kms_master_key_id: KMSMasterKeyID}}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
Checked:
  Against: requests
  Differences:
    - Sent: [BucketKeyEnabled=false]
      Reason: S3 uses no bucket key unless asked
