Version: 1
Draft: true
ResourceType: {From: aws_servicecatalogappregistry_attribute_group, To: AWS::ServiceCatalogAppRegistry::AttributeGroup}
Properties:
  description: Description
  name: Name
  tags: Tags
Attributes:
  arn: Arn
# Unmapped: attributes
