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
  cloudfront_distribution_zone_id: {Value: 'partition == "aws-cn" ? "Z3RFFRIM2A3IF5" : "Z2FDTNDATAQYW2"'}
