Version: 1
Draft: true
ResourceType: {From: aws_amplify_branch, To: AWS::Amplify::Branch}
Properties:
  app_id: AppId
  branch_name: BranchName
  description: Description
  enable_auto_build: EnableAutoBuild
  enable_performance_mode: EnablePerformanceMode
  enable_pull_request_preview: EnablePullRequestPreview
  enable_skew_protection: EnableSkewProtection
  environment_variables: {To: EnvironmentVariables, Value: 'pairs(value, "Name", "Value")'}
  framework: Framework
  pull_request_environment_name: PullRequestEnvironmentName
  stage: Stage
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: '"${self.app_id}/${self.branch_name}"'}
# Unmapped: backend_environment_arn, basic_auth_credentials, display_name, enable_basic_auth, enable_notification, ttl
