Version: 1
Draft: true
ResourceType: {From: aws_lb_trust_store, To: AWS::ElasticLoadBalancingV2::TrustStore}
Properties:
  ca_certificates_bundle_s3_bucket: CaCertificatesBundleS3Bucket
  ca_certificates_bundle_s3_key: CaCertificatesBundleS3Key
  ca_certificates_bundle_s3_object_version: CaCertificatesBundleS3ObjectVersion
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: TrustStoreArn
  id: {Value: ref()}
# Unmapped: name_prefix
