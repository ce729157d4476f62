Version: 1
Draft: true
ResourceType: {From: aws_servicecatalogappregistry_application, To: AWS::ServiceCatalogAppRegistry::Application}
Properties:
  description: Description
  name: Name
  tags: Tags
Attributes:
  arn: Arn
  id: {Value: ref()}
