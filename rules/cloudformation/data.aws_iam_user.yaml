Version: 1
ResourceType: {From: data.aws_iam_user, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [iam:GetUser], On: '["arn:${partition}:iam::${account}:user/${self.user_name}", "arn:${partition}:iam::${account}:user/*/${self.user_name}"]'}
Constants: {Service: iam, Operation: get_user, Select: User}
Properties:
  user_name: Parameters.UserName
Attributes:
  id: {Value: found("UserId")}
  user_id: {Value: found("UserId")}
  arn: {Value: found("Arn")}
  path: {Value: found("Path")}
