Version: 1
ResourceType: {From: data.aws_ssoadmin_instances, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [sso:ListInstances], On: '"*"'}
Constants: {Service: sso-admin, Operation: list_instances, Select: Instances, Many: true}
Attributes:
  id: {Value: region}
  arns: {Value: 'found_list("[].InstanceArn")'}
  identity_store_ids: {Value: 'found_list("[].IdentityStoreId")'}
