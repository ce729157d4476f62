Version: 1
ResourceType: {From: aws_ecr_pull_through_cache_rule, To: AWS::ECR::PullThroughCacheRule}
Properties:
  ecr_repository_prefix: EcrRepositoryPrefix
  upstream_registry_url: UpstreamRegistryUrl
  upstream_repository_prefix: UpstreamRepositoryPrefix
  credential_arn: CredentialArn
  custom_role_arn: CustomRoleArn
Attributes:
  id: {Value: ref()}
  registry_id: {Value: account}
