Version: 1
Draft: true
ResourceType: {From: aws_datazone_project, To: AWS::DataZone::Project}
Properties:
  description: Description
  domain_identifier: DomainIdentifier
  glossary_terms: GlossaryTerms
  name: Name
Attributes:
  created_at: CreatedAt
  created_by: CreatedBy
  last_updated_at: LastUpdatedAt
  project_status: ProjectStatus
# Unmapped: skip_deletion_check
