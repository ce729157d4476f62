Version: 1
ResourceType: {From: aws_iam_user, To: AWS::IAM::User}
Properties:
  name: UserName
  path: Path
  permissions_boundary: PermissionsBoundary
  force_destroy: {Default: false, OnDelete: "a stack cannot delete the user while it has keys, a password or devices from outside the stack; remove them first"}
  tags: {To: Tags, Handler: tags_dict_to_list}
Identity: self.name
Resources:
  Live:
    Type: Custom::Lookup
    OnRead: true
    Constants:
      Service: iam
      Operation: get_user
      Select: User
      Read:
        UserId: UserId
    Set:
      Parameters.UserName: ref()
    Helper:
      Kind: lookup
      Allow:
        - {Actions: [iam:GetUser], On: att("Arn")}
Attributes:
  id: {Value: ref(), Detached: self.name}
  arn: {To: Arn, Detached: '"arn:${partition}:iam::${account}:user${first(self.path, "/")}${self.name}"'}
  path: {Value: '"/"'}
  unique_id: {Value: 'att_of("Live", "UserId")'}
  permissions_boundary: {Value: '""'}
  tags: {Value: '{}'}
Checked:
  Against: requests
  Differences:
    - Sent: [Path=/]
      Reason: IAM takes a missing path for /
