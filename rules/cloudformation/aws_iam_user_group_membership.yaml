Version: 1
ResourceType: {From: aws_iam_user_group_membership}
Properties:
  groups: Groups
Fold:
  - {Into: self.user, Type: aws_iam_user}
Checked: {Against: requests}
