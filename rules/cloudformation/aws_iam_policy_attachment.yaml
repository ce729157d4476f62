Version: 1
ResourceType: {From: aws_iam_policy_attachment}
Properties:
  name: {Harmless: only Terraform knows an attachment by name}
Fold:
  - {When: '!given(self.users) && !given(self.groups)', Into: self.roles, Type: aws_iam_role, Set: {ManagedPolicyArns: '[self.policy_arn]'}}
  - {When: '!given(self.roles) && !given(self.groups)', Into: self.users, Type: aws_iam_user, Set: {ManagedPolicyArns: '[self.policy_arn]'}}
  - {When: '!given(self.roles) && !given(self.users)', Into: self.groups, Type: aws_iam_group, Set: {ManagedPolicyArns: '[self.policy_arn]'}}
  - {Into: self.policy_arn, Type: aws_iam_policy, Set: {Roles: self.roles, Users: self.users, Groups: self.groups}}
Checks:
  - {When: "true", Warning: "Terraform also detaches the policy from every role, user and group that is not listed here; a stack leaves those attached"}
Attributes:
  id: {Value: self.name}
Checked: {Against: requests}
