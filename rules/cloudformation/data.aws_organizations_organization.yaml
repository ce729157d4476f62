Version: 1
ResourceType: {From: data.aws_organizations_organization, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [organizations:DescribeOrganization], On: '"*"'}
    - {Actions: [organizations:ListRoots], On: '"*"', When: 'contains(wanted, "roots")'}
Constants: {Service: organizations, Operation: describe_organization, Select: Organization}
Properties:
  return_organization_only: {Only: [false], Harmless: the roots are looked up if they are read}
Set:
  Details.Top: 'contains(wanted, "roots") ? {Operation = "list_roots", With = "`{}`"} : null'
Attributes:
  id: {Value: found("Id")}
  arn: {Value: found("Arn")}
  feature_set: {Value: found("FeatureSet")}
  master_account_arn: {Value: found("MasterAccountArn")}
  master_account_email: {Value: found("MasterAccountEmail")}
  master_account_id: {Value: found("MasterAccountId")}
  roots: {Value: '[{id = found("Top.Roots[0].Id"), arn = found("Top.Roots[0].Arn"), name = found("Top.Roots[0].Name")}]'}
