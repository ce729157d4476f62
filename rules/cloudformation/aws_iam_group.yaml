Version: 1
ResourceType: {From: aws_iam_group, To: AWS::IAM::Group}
Properties:
  name: GroupName
  path: Path
Identity: self.name
Attributes:
  id: {Value: ref(), Detached: self.name}
  arn: {To: Arn, Detached: '"arn:${partition}:iam::${account}:group${first(self.path, "/")}${self.name}"'}
  path: {Value: '"/"'}
Checked:
  Against: requests
  Differences:
    - Sent: [Path=/]
      Reason: IAM takes a missing path for /
