Version: 1
ResourceType: {From: aws_iam_user_policy, To: AWS::IAM::UserPolicy}
Let:
  name: 'given(self.name) ? self.name : unique_name(first(self.name_prefix, "terraform-"))'
Properties:
  user: UserName
  policy: {To: PolicyDocument, Value: document_or_text(value)}
Set: {PolicyName: name}
Attributes:
  id: {Value: '"${self.user}:${name}"'}
  name: {Value: name}
