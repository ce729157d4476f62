Version: 1
ResourceType: {From: data.aws_iam_role, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [iam:GetRole], On: '["arn:${partition}:iam::${account}:role/${self.name}", "arn:${partition}:iam::${account}:role/*/${self.name}"]'}
Constants: {Service: iam, Operation: get_role, Select: Role}
Properties:
  name: Parameters.RoleName
Attributes:
  id: {Value: self.name}
  unique_id: {Value: found("RoleId")}
  arn: {Value: found("Arn")}
  path: {Value: found("Path")}
  description: {Value: found("Description")}
  max_session_duration: {Value: found("MaxSessionDuration")}
  permissions_boundary: {Value: found("PermissionsBoundary.PermissionsBoundaryArn")}
