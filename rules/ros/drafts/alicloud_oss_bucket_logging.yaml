Version: 1
Draft: true
ResourceType: {From: alicloud_oss_bucket_logging, To: ALIYUN::OSS::BucketLogging}
Properties:
  bucket: Bucket
  logging_role: LoggingRole
  target_bucket: TargetBucket
  target_prefix: TargetPrefix
