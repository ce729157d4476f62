Version: 1
Draft: true
ResourceType: {From: aws_appsync_domain_name, To: AWS::AppSync::DomainName}
Properties:
  certificate_arn: CertificateArn
  description: Description
  domain_name: DomainName
Attributes:
  appsync_domain_name: AppSyncDomainName
  hosted_zone_id: HostedZoneId
  id: {Value: ref()}
