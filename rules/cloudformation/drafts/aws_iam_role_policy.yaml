Version: 1
Draft: true
ResourceType: {From: aws_iam_role_policy, To: AWS::IAM::RolePolicy}
Properties:
  name: PolicyName
  policy: {To: PolicyDocument, Handler: json_load}
# Unmapped: name_prefix, role
