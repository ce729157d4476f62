Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_domain_name_access_association, To: AWS::ApiGateway::DomainNameAccessAssociation}
Properties:
  access_association_source: AccessAssociationSource
  access_association_source_type: AccessAssociationSourceType
  domain_name_arn: DomainNameArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DomainNameAccessAssociationArn
  id: {Value: ref()}
