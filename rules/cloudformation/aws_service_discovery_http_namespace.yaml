Version: 1
ResourceType: {From: aws_service_discovery_http_namespace, To: AWS::ServiceDiscovery::HttpNamespace}
Properties:
  name: Name
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
Checked: {Against: requests}
