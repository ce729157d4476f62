Version: 1
Draft: true
ResourceType: {From: aws_cloudtrail_event_data_store, To: AWS::CloudTrail::EventDataStore}
Properties:
  advanced_event_selector:
    To: AdvancedEventSelectors
    Type: List
    Schema:
      field_selector:
        To: FieldSelectors
        Type: List
        Schema:
          ends_with: EndsWith
          equals: Equals
          field: Field
          not_ends_with: NotEndsWith
          not_equals: NotEquals
          not_starts_with: NotStartsWith
          starts_with: StartsWith
      name: Name
  billing_mode: BillingMode
  kms_key_id: KmsKeyId
  multi_region_enabled: MultiRegionEnabled
  name: Name
  organization_enabled: OrganizationEnabled
  retention_period: RetentionPeriod
  tags: {To: Tags, Handler: tags_dict_to_list}
  termination_protection_enabled: TerminationProtectionEnabled
Attributes:
  arn: EventDataStoreArn
  id: {Value: ref()}
# Unmapped: suspend
