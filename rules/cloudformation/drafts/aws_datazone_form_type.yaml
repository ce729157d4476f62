Version: 1
Draft: true
ResourceType: {From: aws_datazone_form_type, To: AWS::DataZone::FormType}
Properties:
  description: Description
  domain_identifier: DomainIdentifier
  model:
    To: Model
    Type: Map
    Schema:
      smithy: Smithy
  name: Name
  owning_project_identifier: OwningProjectIdentifier
  status: Status
Attributes:
  created_at: CreatedAt
  created_by: CreatedBy
  revision: Revision
