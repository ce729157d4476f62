Version: 1
ResourceType: {From: aws_cognito_user_pool_domain, To: AWS::Cognito::UserPoolDomain}
Properties:
  domain: Domain
  user_pool_id: UserPoolId
  certificate_arn: CustomDomainConfig.CertificateArn
  managed_login_version: ManagedLoginVersion
Attributes:
  id: {Value: ref()}
  aws_account_id: {Value: account}
  cloudfront_distribution: CloudFrontDistribution
  cloudfront_distribution_arn: CloudFrontDistribution
  # The first id in aws-cn, the second elsewhere. A split needs no known partition, as a comparison would.
  cloudfront_distribution_zone_id: {Value: 'split("aws-cn", "${partition}Z3RFFRIM2A3IF5aws-cnZ2FDTNDATAQYW2")[1]'}
