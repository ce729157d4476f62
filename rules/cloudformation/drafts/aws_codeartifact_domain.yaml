Version: 1
Draft: true
ResourceType: {From: aws_codeartifact_domain, To: AWS::CodeArtifact::Domain}
Properties:
  domain: DomainName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  encryption_key: EncryptionKey
  id: {Value: ref()}
  owner: Owner
# Unmapped: encryption_key
