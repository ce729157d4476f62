Version: 1
Draft: true
ResourceType: {From: aws_lb_trust_store_revocation, To: AWS::ElasticLoadBalancingV2::TrustStoreRevocation}
Properties:
  trust_store_arn: TrustStoreArn
Attributes:
  revocation_id: RevocationId
# Unmapped: revocations_s3_bucket, revocations_s3_key, revocations_s3_object_version
