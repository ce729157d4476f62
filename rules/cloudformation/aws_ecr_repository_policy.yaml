Version: 1
ResourceType: {From: aws_ecr_repository_policy}
Properties:
  policy: {To: RepositoryPolicyText, Value: 'document(value)'}
Fold:
  - {Into: self.repository, Type: aws_ecr_repository}
Attributes:
  id: {Value: self.repository}
  registry_id: {Value: account}
