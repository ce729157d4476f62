Version: 1
Draft: true
ResourceType: {From: aws_servicecatalog_tag_option_resource_association, To: AWS::ServiceCatalog::TagOptionAssociation}
Properties:
  resource_id: ResourceId
  tag_option_id: TagOptionId
