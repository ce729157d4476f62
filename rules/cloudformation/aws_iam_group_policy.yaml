Version: 1
ResourceType: {From: aws_iam_group_policy, To: AWS::IAM::GroupPolicy}
Let:
  name: 'given(self.name) ? self.name : unique_name(first(self.name_prefix, "terraform-"))'
Properties:
  group: GroupName
  policy: {To: PolicyDocument, Value: document_or_text(value)}
Set: {PolicyName: name}
Attributes:
  id: {Value: '"${self.group}:${name}"'}
  name: {Value: name}
