Version: 1
Draft: true
ResourceType: {From: aws_iam_group, To: AWS::IAM::Group}
Properties:
  name: GroupName
  path: Path
Attributes:
  arn: Arn
