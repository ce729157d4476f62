Version: 1
ResourceType: {From: aws_redshift_logging}
Properties:
  bucket_name: LoggingProperties.BucketName
  s3_key_prefix: LoggingProperties.S3KeyPrefix
  log_destination_type: LoggingProperties.LogDestinationType
  log_exports: LoggingProperties.LogExports
Fold:
  - {Into: self.cluster_identifier, Type: aws_redshift_cluster}
Attributes:
  id: {Value: self.cluster_identifier}
