Version: 1
Draft: true
ResourceType: {From: aws_ecrpublic_repository, To: AWS::ECR::PublicRepository}
Properties:
  catalog_data:
    To: RepositoryCatalogData
    Type: Map
    Schema:
      about_text: AboutText
      architectures: Architectures
      operating_systems: OperatingSystems
      usage_text: UsageText
  repository_name: RepositoryName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: catalog_data.description, catalog_data.logo_image_blob, force_destroy
