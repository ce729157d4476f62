Version: 1
Draft: true
ResourceType: {From: aws_service_discovery_public_dns_namespace, To: AWS::ServiceDiscovery::PublicDnsNamespace}
Properties:
  description: Description
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
