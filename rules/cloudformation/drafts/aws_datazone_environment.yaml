Version: 1
Draft: true
ResourceType: {From: aws_datazone_environment, To: AWS::DataZone::Environment}
Properties:
  account_identifier: EnvironmentAccountIdentifier
  account_region: EnvironmentAccountRegion
  blueprint_identifier: EnvironmentBlueprintIdentifier
  description: Description
  domain_identifier: DomainIdentifier
  glossary_terms: GlossaryTerms
  name: Name
  profile_identifier: EnvironmentProfileIdentifier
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
  provider_environment: Provider
