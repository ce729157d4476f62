Version: 1
Draft: true
ResourceType: {From: aws_iam_role, To: AWS::IAM::Role}
Properties:
  assume_role_policy: {To: AssumeRolePolicyDocument, Handler: json_load}
  description: Description
  managed_policy_arns: ManagedPolicyArns
  max_session_duration: MaxSessionDuration
  name: RoleName
  path: Path
  permissions_boundary: PermissionsBoundary
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  name: {Value: ref()}
# Unmapped: force_detach_policies, inline_policy, name_prefix
