Version: 1
ResourceType: {From: aws_iam_role_policy, To: AWS::IAM::RolePolicy}
Let:
  name: 'given(self.name) ? self.name : unique_name(first(self.name_prefix, "terraform-"))'
Properties:
  role: RoleName
  policy: {To: PolicyDocument, Value: document_or_text(value)}
Set: {PolicyName: name}
Attributes:
  id: {Value: '"${self.role}:${name}"'}
  name: {Value: name}
Checked:
  Against: requests
  Differences:
    - Written: [PolicyName=terraform-d11787…]
      ReadBack: [name=terraform-d11787…, id=t9fc3c0b7-main:terraform-d11787…]
      Reason: both make up the end of the name, each in its own way
