Version: 1
ResourceType: {From: aws_iam_group_policy_attachment}
Fold:
  - {Into: self.group, Type: aws_iam_group, Set: {ManagedPolicyArns: '[self.policy_arn]'}}
  - {Into: self.policy_arn, Type: aws_iam_policy, Set: {Groups: '[self.group]'}}
Checked: {Against: requests}
