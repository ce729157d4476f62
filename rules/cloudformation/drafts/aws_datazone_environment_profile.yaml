Version: 1
Draft: true
ResourceType: {From: aws_datazone_environment_profile, To: AWS::DataZone::EnvironmentProfile}
Properties:
  aws_account_id: AwsAccountId
  aws_account_region: AwsAccountRegion
  description: Description
  domain_identifier: DomainIdentifier
  environment_blueprint_identifier: EnvironmentBlueprintIdentifier
  name: Name
  project_identifier: ProjectIdentifier
  user_parameters:
    To: UserParameters
    Type: List
    Schema:
      name: Name
      value: Value
Attributes:
  created_at: CreatedAt
  created_by: CreatedBy
  updated_at: UpdatedAt
