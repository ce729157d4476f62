Version: 1
ResourceType: {From: aws_service_discovery_public_dns_namespace, To: AWS::ServiceDiscovery::PublicDnsNamespace}
Properties:
  name: Name
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
  hosted_zone: HostedZoneId
