Version: 1
Draft: true
ResourceType: {From: aws_ecr_pull_through_cache_rule, To: AWS::ECR::PullThroughCacheRule}
Properties:
  credential_arn: CredentialArn
  custom_role_arn: CustomRoleArn
  ecr_repository_prefix: EcrRepositoryPrefix
  upstream_registry_url: UpstreamRegistryUrl
  upstream_repository_prefix: UpstreamRepositoryPrefix
