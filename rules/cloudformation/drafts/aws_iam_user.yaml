Version: 1
Draft: true
ResourceType: {From: aws_iam_user, To: AWS::IAM::User}
Properties:
  name: UserName
  path: Path
  permissions_boundary: PermissionsBoundary
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: force_destroy
