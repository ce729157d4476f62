Version: 1
Draft: true
ResourceType: {From: aws_lb_trust_store_revocation, To: AWS::ElasticLoadBalancingV2::TrustStoreRevocation}
Properties:
  revocations_s3_bucket: RevocationContents.0.S3Bucket
  revocations_s3_key: RevocationContents.0.S3Key
  revocations_s3_object_version: RevocationContents.0.S3ObjectVersion
  trust_store_arn: TrustStoreArn
Attributes:
  revocation_id: RevocationId
