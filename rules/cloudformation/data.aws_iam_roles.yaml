Version: 1
ResourceType: {From: data.aws_iam_roles, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [iam:ListRoles], On: '"*"'}
Constants: {Service: iam, Operation: list_roles, Select: Roles, Many: true}
Properties:
  path_prefix: Parameters.PathPrefix
  name_regex: {To: Where, Value: '[{Path = "RoleName", Matches = pattern(value)}]'}
Attributes:
  arns: {Value: 'found_list("sort([].Arn)")'}
  names: {Value: 'found_list("sort([].RoleName)")'}
