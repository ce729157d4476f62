Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_code_repository, To: AWS::SageMaker::CodeRepository}
Properties:
  code_repository_name: CodeRepositoryName
  git_config:
    To: GitConfig
    Type: Map
    Schema:
      branch: Branch
      repository_url: RepositoryUrl
      secret_arn: SecretArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
  id: {Value: 'att("CodeRepositoryName")'}
