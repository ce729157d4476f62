Version: 1
ResourceType: {From: data.aws_iam_instance_profile, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [iam:GetInstanceProfile], On: '["arn:${partition}:iam::${account}:instance-profile/${self.name}", "arn:${partition}:iam::${account}:instance-profile/*/${self.name}"]'}
Constants: {Service: iam, Operation: get_instance_profile, Select: InstanceProfile}
Properties:
  name: Parameters.InstanceProfileName
Attributes:
  id: {Value: found("InstanceProfileId")}
  arn: {Value: found("Arn")}
  path: {Value: found("Path")}
  role_arn: {Value: 'found("Roles[0].Arn")'}
  role_id: {Value: 'found("Roles[0].RoleId")'}
  role_name: {Value: 'found("Roles[0].RoleName")'}
