Version: 1
Draft: true
ResourceType: {From: aws_service_discovery_private_dns_namespace, To: AWS::ServiceDiscovery::PrivateDnsNamespace}
Properties:
  description: Description
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc: Vpc
Attributes:
  arn: Arn
