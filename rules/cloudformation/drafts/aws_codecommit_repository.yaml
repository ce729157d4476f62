Version: 1
Draft: true
ResourceType: {From: aws_codecommit_repository, To: AWS::CodeCommit::Repository}
Properties:
  description: RepositoryDescription
  kms_key_id: KmsKeyId
  repository_name: RepositoryName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  clone_url_http: CloneUrlHttp
  clone_url_ssh: CloneUrlSsh
  id: {Value: 'att("Name")'}
# Unmapped: default_branch
