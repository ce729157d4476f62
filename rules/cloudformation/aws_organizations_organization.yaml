Version: 1
ResourceType: {From: aws_organizations_organization, To: AWS::Organizations::Organization}
Properties:
  feature_set: FeatureSet
  aws_service_access_principals: {Unsupported: CloudFormation cannot give services access to an organization}
  enabled_policy_types: {Unsupported: CloudFormation cannot enable policy types}
  return_organization_only: {Harmless: it only says how much Terraform reads back}
Attributes:
  id: Id
  arn: Arn
  feature_set: {Value: '"ALL"'}
  master_account_arn: ManagementAccountArn
  master_account_email: ManagementAccountEmail
  master_account_id: ManagementAccountId
  roots:
    Value: >-
      [{id = att("RootId"), name = "Root", arn = "arn:${partition}:organizations::${account}:root/${att("Id")}/${att("RootId")}",
      policy_types = unsupported("CloudFormation does not tell the policy types of a root")}]
