Version: 1
Draft: true
ResourceType: {From: aws_codeartifact_repository, To: AWS::CodeArtifact::Repository}
Properties:
  description: Description
  domain: DomainName
  repository: RepositoryName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  domain_owner: DomainOwner
  id: {Value: ref()}
# Unmapped: domain_owner, external_connections, upstream
