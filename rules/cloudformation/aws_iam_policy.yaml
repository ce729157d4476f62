Version: 1
ResourceType: {From: aws_iam_policy, To: AWS::IAM::ManagedPolicy}
Let:
  name: 'first(self.name, given(self.name_prefix) ? unique_name(self.name_prefix) : null)'
  path: first(self.path, "/")
  arn: 'given(name) ? "arn:${partition}:iam::${account}:policy${path}${name}" : null'
Properties:
  path: Path
  description: Description
  policy: {To: PolicyDocument, Handler: json_load}
  delay_after_policy_creation_in_ms: {Harmless: it only says how long Terraform waits}
  tags: {Unsupported: CloudFormation cannot tag a managed policy}
Set: {ManagedPolicyName: name}
Identity: arn
# Nothing here is Detached: a policy must exist before it is attached.
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  name: {Value: 'given(name) ? name : split("/", ref())[length(split("/", path)) - 1]'}
  policy_id: PolicyId
  path: {Value: path}
  description: {Value: '""'}
Checked: {Against: requests}
