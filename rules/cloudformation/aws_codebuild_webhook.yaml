Version: 1
ResourceType: {From: aws_codebuild_webhook}
Constants: {Triggers.Webhook: true}
Properties:
  build_type: Triggers.BuildType
  manual_creation: {Only: [false], Harmless: CodeBuild makes the webhook unless asked}
  branch_filter: {Unsupported: CloudFormation takes only filter groups; write it as a HEAD_REF filter}
  filter_group:
    To: Triggers.FilterGroups
    Value: '[for group in value : [for f in group.filter : {Type = f.type, Pattern = f.pattern, ExcludeMatchedPattern = f.exclude_matched_pattern}]]'
  pull_request_build_policy: {To: Triggers.PullRequestBuildPolicy, Type: Map, Schema: {approver_roles: ApproverRoles, requires_comment_approval: RequiresCommentApproval}}
  scope_configuration: {To: Triggers.ScopeConfiguration, Type: Map, Schema: {name: Name, domain: Domain, scope: Scope}}
Fold:
  - {Into: self.project_name, Type: aws_codebuild_project}
Attributes:
  id: {Value: self.project_name}
