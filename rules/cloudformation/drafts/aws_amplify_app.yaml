Version: 1
Draft: true
ResourceType: {From: aws_amplify_app, To: AWS::Amplify::App}
Properties:
  access_token: {To: AccessToken, Secret: true}
  auto_branch_creation_config:
    To: AutoBranchCreationConfig
    Type: Map
    Schema:
      build_spec: BuildSpec
      enable_auto_build: EnableAutoBuild
      enable_performance_mode: EnablePerformanceMode
      enable_pull_request_preview: EnablePullRequestPreview
      environment_variables: {To: EnvironmentVariables, Value: 'pairs(value, "Name", "Value")'}
      framework: Framework
      pull_request_environment_name: PullRequestEnvironmentName
      stage: Stage
  auto_branch_creation_patterns: AutoBranchCreationConfig.AutoBranchCreationPatterns
  build_spec: BuildSpec
  cache_config:
    To: CacheConfig
    Type: Map
    Schema:
      type: Type
  compute_role_arn: ComputeRoleArn
  custom_headers: CustomHeaders
  custom_rule:
    To: CustomRules
    Type: List
    Schema:
      condition: Condition
      source: Source
      status: Status
      target: Target
  description: Description
  enable_auto_branch_creation: AutoBranchCreationConfig.EnableAutoBranchCreation
  enable_branch_auto_deletion: EnableBranchAutoDeletion
  environment_variables: {To: EnvironmentVariables, Value: 'pairs(value, "Name", "Value")'}
  iam_service_role_arn: IAMServiceRole
  job_config:
    To: JobConfig
    Type: Map
    Schema:
      build_compute_type: BuildComputeType
  name: Name
  oauth_token: {To: OauthToken, Secret: true}
  platform: Platform
  repository: Repository
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  default_domain: DefaultDomain
  id: {Value: 'att("AppId")'}
# Unmapped: auto_branch_creation_config.basic_auth_credentials, auto_branch_creation_config.enable_basic_auth, basic_auth_credentials, enable_basic_auth, enable_branch_auto_build
