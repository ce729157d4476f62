Version: 1
ResourceType: {From: data.aws_iam_group, To: Custom::Lookup}
AnyRegion: true
# Each page of its users repeats the group, and Latest keeps one.
Helper:
  Kind: lookup
  Allow:
    - {Actions: [iam:GetGroup], On: '["arn:${partition}:iam::${account}:group/${self.group_name}", "arn:${partition}:iam::${account}:group/*/${self.group_name}"]'}
Constants: {Service: iam, Operation: get_group, Select: Group, Latest: GroupId}
Properties:
  group_name: Parameters.GroupName
Attributes:
  id: {Value: found("GroupId")}
  group_id: {Value: found("GroupId")}
  arn: {Value: found("Arn")}
  path: {Value: found("Path")}
