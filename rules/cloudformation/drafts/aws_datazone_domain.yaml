Version: 1
Draft: true
ResourceType: {From: aws_datazone_domain, To: AWS::DataZone::Domain}
Properties:
  description: Description
  domain_execution_role: DomainExecutionRole
  domain_version: DomainVersion
  kms_key_identifier: KmsKeyIdentifier
  name: Name
  service_role: ServiceRole
  single_sign_on:
    To: SingleSignOn
    Type: Map
    Schema:
      type: Type
      user_assignment: UserAssignment
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
  portal_url: PortalUrl
  root_domain_unit_id: RootDomainUnitId
# Unmapped: skip_deletion_check
