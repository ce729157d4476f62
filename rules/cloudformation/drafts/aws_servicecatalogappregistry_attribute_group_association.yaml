Version: 1
Draft: true
ResourceType: {From: aws_servicecatalogappregistry_attribute_group_association, To: AWS::ServiceCatalogAppRegistry::AttributeGroupAssociation}
Properties:
  application_id: Application
  attribute_group_id: AttributeGroup
