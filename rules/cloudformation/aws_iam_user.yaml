Version: 1
ResourceType: {From: aws_iam_user, To: AWS::IAM::User}
Properties:
  name: UserName
  path: Path
  permissions_boundary: PermissionsBoundary
  force_destroy: {Harmless: "the user is the same, but a stack cannot delete it while it has keys or devices from outside the stack"}
  tags: {To: Tags, Handler: tags_dict_to_list}
Identity: self.name
Attributes:
  id: {Value: ref(), Detached: self.name}
  arn: {To: Arn, Detached: '"arn:${partition}:iam::${account}:user${first(self.path, "/")}${self.name}"'}
  path: {Value: '"/"'}
