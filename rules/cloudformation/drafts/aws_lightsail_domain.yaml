Version: 1
Draft: true
ResourceType: {From: aws_lightsail_domain, To: AWS::Lightsail::Domain}
Properties:
  domain_name: DomainName
Attributes:
  arn: Arn
  id: {Value: ref()}
