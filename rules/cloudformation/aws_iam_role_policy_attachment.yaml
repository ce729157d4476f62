Version: 1
ResourceType: {From: aws_iam_role_policy_attachment}
Fold:
  - {Into: self.role, Type: aws_iam_role, Set: {ManagedPolicyArns: '[self.policy_arn]'}}
  - {Into: self.policy_arn, Type: aws_iam_policy, Set: {Roles: '[self.role]'}}
Checked: {Against: requests}
