Version: 1
ResourceType: {From: aws_iam_group, To: AWS::IAM::Group}
Properties:
  name: GroupName
  path: Path
Identity: self.name
Resources:
  Live:
    Type: Custom::Lookup
    OnRead: true
    Constants:
      Service: iam
      Operation: get_group
      Select: Group
      Read:
        GroupId: GroupId
    Set:
      Parameters.GroupName: ref()
    Helper:
      Kind: lookup
      Allow:
        - {Actions: [iam:GetGroup], On: att("Arn")}
Attributes:
  id: {Value: ref(), Detached: self.name}
  arn: {To: Arn, Detached: '"arn:${partition}:iam::${account}:group${first(self.path, "/")}${self.name}"'}
  path: {Value: '"/"'}
  unique_id: {Value: 'att_of("Live", "GroupId")'}
Checked:
  Against: requests
  Differences:
    - Sent: [Path=/]
      Reason: IAM takes a missing path for /
