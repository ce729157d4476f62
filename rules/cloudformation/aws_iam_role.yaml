Version: 1
ResourceType: {From: aws_iam_role, To: AWS::IAM::Role}
Let:
  name: 'first(self.name, given(self.name_prefix) ? unique_name(self.name_prefix) : null)'
  path: first(self.path, "/")
Properties:
  path: Path
  description: Description
  assume_role_policy: {To: AssumeRolePolicyDocument, Handler: json_load}
  max_session_duration: MaxSessionDuration
  permissions_boundary: PermissionsBoundary
  managed_policy_arns: ManagedPolicyArns
  # An empty block stands for no inline policies.
  inline_policy: {To: Policies, Value: '[for p in value : {PolicyName = p.name, PolicyDocument = document(p.policy)} if given(p.policy)]'}
  force_detach_policies: {OnDelete: "a stack cannot delete the role while policies from outside the stack are attached; detach them first"}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set: {RoleName: name}
Identity: name
Attributes:
  id: {Value: ref(), Detached: name}
  name: {Value: ref(), Detached: name}
  arn: {To: Arn, Detached: 'given(name) ? "arn:${partition}:iam::${account}:role${path}${name}" : null'}
  unique_id: RoleId
  path: {Value: path}
  description: {Value: '""'}
  max_session_duration: {Value: "3600"}
Checked:
  Against: requests
  Differences:
    - Sent: [MaxSessionDuration=3600]
      Reason: IAM gives a role one hour unless asked otherwise
    - Written: [RoleName=worker-88331d…]
      Reason: both make up the end of the name, each in its own way
