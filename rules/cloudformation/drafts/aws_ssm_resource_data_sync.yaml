Version: 1
Draft: true
ResourceType: {From: aws_ssm_resource_data_sync, To: AWS::SSM::ResourceDataSync}
Properties:
  name: SyncName
  s3_destination:
    To: S3Destination
    Type: Map
    Schema:
      bucket_name: BucketName
      kms_key_arn: KMSKeyArn
      prefix: BucketPrefix
      region: BucketRegion
      sync_format: SyncFormat
Attributes:
  id: {Value: ref()}
