Version: 1
ResourceType: {From: aws_iam_policy, To: AWS::IAM::ManagedPolicy}
Let:
  name: 'first(self.name, given(self.name_prefix) ? unique_name(self.name_prefix) : null)'
  path: first(self.path, "/")
  arn: 'given(name) ? "arn:${partition}:iam::${account}:policy${path}${name}" : null'
Properties:
  path: Path
  description: Description
  policy: {To: PolicyDocument, Value: document_or_text(value)}
  delay_after_policy_creation_in_ms: {Harmless: it only says how long Terraform waits}
  tags: {Unsupported: CloudFormation cannot tag a managed policy}
Set: {ManagedPolicyName: name}
Identity: arn
# Nothing here is Detached: a policy must exist before it is attached.
Resources:
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: iam, Add: tag_policy, Remove: untag_policy}
    Set: {Target.PolicyArn: ref(), Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [iam:TagPolicy, iam:UntagPolicy], On: ref()}
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  name: {Value: 'given(name) ? name : split("/", ref())[length(split("/", path)) - 1]'}
  policy_id: PolicyId
  path: {Value: path}
  description: {Value: '""'}
Checked: {Against: requests}
