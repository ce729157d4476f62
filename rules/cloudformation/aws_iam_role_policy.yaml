Version: 1
ResourceType: {From: aws_iam_role_policy, To: AWS::IAM::RolePolicy}
Let:
  name: 'given(self.name) ? self.name : unique_name(first(self.name_prefix, "terraform-"))'
Properties:
  role: RoleName
  policy: {To: PolicyDocument, Handler: json_load}
Set: {PolicyName: name}
Attributes:
  id: {Value: '"${self.role}:${name}"'}
  name: {Value: name}
