Version: 1
Draft: true
ResourceType: {From: aws_servicecatalogappregistry_attribute_group, To: AWS::ServiceCatalogAppRegistry::AttributeGroup}
Properties:
  attributes: {To: Attributes, Handler: json_load}
  description: Description
  name: Name
  tags: Tags
Attributes:
  arn: Arn
  id: {Value: ref()}
