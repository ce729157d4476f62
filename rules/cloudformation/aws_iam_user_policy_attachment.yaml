Version: 1
ResourceType: {From: aws_iam_user_policy_attachment}
Fold:
  - {Into: self.user, Type: aws_iam_user, Set: {ManagedPolicyArns: '[self.policy_arn]'}}
  - {Into: self.policy_arn, Type: aws_iam_policy, Set: {Users: '[self.user]'}}
Checked: {Against: requests}
