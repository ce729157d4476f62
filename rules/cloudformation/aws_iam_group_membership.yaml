Version: 1
ResourceType: {From: aws_iam_group_membership, To: AWS::IAM::UserToGroupAddition}
Properties:
  group: GroupName
  users: Users
  name: {Harmless: only Terraform knows a membership by name}
Constants: {Users: []}
Attributes:
  id: {Value: self.name}
Checked: {Against: requests}
