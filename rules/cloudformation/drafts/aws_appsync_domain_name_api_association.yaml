Version: 1
Draft: true
ResourceType: {From: aws_appsync_domain_name_api_association, To: AWS::AppSync::DomainNameApiAssociation}
Properties:
  api_id: ApiId
  domain_name: DomainName
Attributes:
  id: {Value: 'self.domain_name'}
