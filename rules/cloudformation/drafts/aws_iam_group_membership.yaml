Version: 1
Draft: true
ResourceType: {From: aws_iam_group_membership, To: AWS::IAM::UserToGroupAddition}
Properties:
  users: Users
# Unmapped: group, name
