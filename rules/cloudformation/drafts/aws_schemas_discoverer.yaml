Version: 1
Draft: true
ResourceType: {From: aws_schemas_discoverer, To: AWS::EventSchemas::Discoverer}
Properties:
  description: Description
  source_arn: SourceArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DiscovererArn
  id: {Value: 'att("DiscovererId")'}
