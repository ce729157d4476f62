Version: 1
Draft: true
ResourceType: {From: aws_organizations_organization, To: AWS::Organizations::Organization}
Properties:
  feature_set: FeatureSet
Attributes:
  arn: Arn
# Unmapped: aws_service_access_principals, enabled_policy_types, return_organization_only
