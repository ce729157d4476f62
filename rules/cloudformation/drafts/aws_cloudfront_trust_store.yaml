Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_trust_store, To: AWS::CloudFront::TrustStore}
Properties:
  ca_certificates_bundle_source:
    To: CaCertificatesBundleSource
    Type: Map
    Schema:
      ca_certificates_bundle_s3_location:
        To: CaCertificatesBundleS3Location
        Type: Map
        Schema:
          bucket: Bucket
          key: Key
          region: Region
          version: Version
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  etag: ETag
  number_of_ca_certificates: NumberOfCaCertificates
