Version: 1
Draft: true
ResourceType: {From: alicloud_oss_bucket_public_access_block, To: ALIYUN::OSS::BucketPublicAccessBlock}
Properties:
  block_public_access: BlockPublicAccess
  bucket: Bucket
