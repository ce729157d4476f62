Version: 1
Draft: true
ResourceType: {From: aws_cognito_user_pool_domain, To: AWS::Cognito::UserPoolDomain}
Properties:
  domain: Domain
  managed_login_version: ManagedLoginVersion
  user_pool_id: UserPoolId
Attributes:
  cloudfront_distribution: CloudFrontDistribution
# Unmapped: certificate_arn
