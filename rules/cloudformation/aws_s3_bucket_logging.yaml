Version: 1
ResourceType: {From: aws_s3_bucket_logging}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  target_bucket: LoggingConfiguration.DestinationBucketName
  target_prefix: LoggingConfiguration.LogFilePrefix
  target_grant: {Unsupported: CloudFormation cannot grant access to the log objects}
  target_object_key_format:
    To: LoggingConfiguration.TargetObjectKeyFormat
    Type: Map
    Schema:
      partitioned_prefix: {To: PartitionedPrefix, Type: Map, Schema: {partition_date_source: PartitionDateSource}}
      simple_prefix: {To: SimplePrefix, Value: '{}'}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
Checked: {Against: requests}
