Version: 1
ResourceType: {From: data.aws_s3_bucket, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [s3:ListBucket], On: '"arn:${partition}:s3:::${self.bucket}"'}
Constants: {Service: s3, Operation: head_bucket, Select: '@'}
Properties:
  bucket: Parameters.Bucket
Checks:
  - When: mentions(self.bucket, "arn:")
    Argument: bucket
    Error: the ARN of an access point, and the rule takes only a bucket's name
Attributes:
  id: {Value: self.bucket}
  arn: {Value: '"arn:${partition}:s3:::${self.bucket}"'}
  bucket_domain_name: {Value: '"${self.bucket}.s3.${dns_suffix}"'}
  bucket_region: {Value: found("BucketRegion")}
  bucket_regional_domain_name: {Value: '"${self.bucket}.s3.${found("BucketRegion")}.${dns_suffix}"'}
