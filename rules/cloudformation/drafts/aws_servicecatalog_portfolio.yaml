Version: 1
Draft: true
ResourceType: {From: aws_servicecatalog_portfolio, To: AWS::ServiceCatalog::Portfolio}
Properties:
  description: Description
  name: DisplayName
  provider_name: ProviderName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
