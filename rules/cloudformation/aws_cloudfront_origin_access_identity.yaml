Version: 1
ResourceType: {From: aws_cloudfront_origin_access_identity, To: AWS::CloudFront::CloudFrontOriginAccessIdentity}
Set:
  CloudFrontOriginAccessIdentityConfig.Comment: 'given(self.comment) ? self.comment : ""'
Attributes:
  id: {Value: ref()}
  s3_canonical_user_id: S3CanonicalUserId
  cloudfront_access_identity_path: {Value: '"origin-access-identity/cloudfront/${ref()}"', NeverEmpty: true}
  iam_arn: {Value: '"arn:${partition}:iam::cloudfront:user/CloudFront Origin Access Identity ${ref()}"', NeverEmpty: true}
  arn: {Value: '"arn:${partition}:cloudfront::${account}:origin-access-identity/${ref()}"'}
