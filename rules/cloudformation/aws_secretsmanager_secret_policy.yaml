Version: 1
ResourceType: {From: aws_secretsmanager_secret_policy, To: AWS::SecretsManager::ResourcePolicy}
Properties:
  secret_arn: SecretId
  policy: {To: ResourcePolicy, Handler: json_load}
  block_public_policy: {To: BlockPublicPolicy, Default: false}
Attributes:
  id: {Value: self.secret_arn}
