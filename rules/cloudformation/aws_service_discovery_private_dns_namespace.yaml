Version: 1
ResourceType: {From: aws_service_discovery_private_dns_namespace, To: AWS::ServiceDiscovery::PrivateDnsNamespace}
Properties:
  name: Name
  description: Description
  vpc: Vpc
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
  hosted_zone: HostedZoneId
