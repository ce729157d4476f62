Version: 1
Draft: true
ResourceType: {From: aws_securityhub_automation_rule, To: AWS::SecurityHub::AutomationRule}
Properties:
  actions:
    To: Actions
    Type: List
    Schema:
      finding_fields_update:
        To: FindingFieldsUpdate
        Type: Map
        Schema:
          confidence: Confidence
          criticality: Criticality
          note:
            To: Note
            Type: Map
            Schema:
              text: Text
              updated_by: UpdatedBy
          related_findings:
            To: RelatedFindings
            Type: List
            Schema:
              id: Id
              product_arn: ProductArn
          severity:
            To: Severity
            Type: Map
            Schema:
              label: Label
              product: Product
          types: Types
          user_defined_fields: UserDefinedFields
          verification_state: VerificationState
          workflow:
            To: Workflow
            Type: Map
            Schema:
              status: Status
      type: Type
  criteria:
    To: Criteria
    Type: Map
    Schema:
      aws_account_id:
        To: AwsAccountId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      company_name:
        To: CompanyName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      compliance_associated_standards_id:
        To: ComplianceAssociatedStandardsId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      compliance_security_control_id:
        To: ComplianceSecurityControlId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      compliance_status:
        To: ComplianceStatus
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      confidence:
        To: Confidence
        Type: List
        Schema:
          eq: Eq
          gte: Gte
          lte: Lte
      created_at:
        To: CreatedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      criticality:
        To: Criticality
        Type: List
        Schema:
          eq: Eq
          gte: Gte
          lte: Lte
      description:
        To: Description
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      first_observed_at:
        To: FirstObservedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      generator_id:
        To: GeneratorId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      id:
        To: Id
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      last_observed_at:
        To: LastObservedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      note_text:
        To: NoteText
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      note_updated_at:
        To: NoteUpdatedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      note_updated_by:
        To: NoteUpdatedBy
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      product_arn:
        To: ProductArn
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      product_name:
        To: ProductName
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      record_state:
        To: RecordState
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      related_findings_id:
        To: RelatedFindingsId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      related_findings_product_arn:
        To: RelatedFindingsProductArn
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_details_other:
        To: ResourceDetailsOther
        Type: List
        Schema:
          comparison: Comparison
          key: Key
          value: Value
      resource_id:
        To: ResourceId
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_partition:
        To: ResourcePartition
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_region:
        To: ResourceRegion
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      resource_tags:
        To: ResourceTags
        Type: List
        Schema:
          comparison: Comparison
          key: Key
          value: Value
      resource_type:
        To: ResourceType
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      severity_label:
        To: SeverityLabel
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      source_url:
        To: SourceUrl
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      title:
        To: Title
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      type:
        To: Type
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      updated_at:
        To: UpdatedAt
        Type: List
        Schema:
          date_range:
            To: DateRange
            Type: Map
            Schema:
              unit: Unit
              value: Value
          end: End
          start: Start
      user_defined_fields:
        To: UserDefinedFields
        Type: List
        Schema:
          comparison: Comparison
          key: Key
          value: Value
      verification_state:
        To: VerificationState
        Type: List
        Schema:
          comparison: Comparison
          value: Value
      workflow_status:
        To: WorkflowStatus
        Type: List
        Schema:
          comparison: Comparison
          value: Value
  description: Description
  is_terminal: IsTerminal
  rule_name: RuleName
  rule_order: RuleOrder
  rule_status: RuleStatus
  tags: Tags
Attributes:
  arn: RuleArn
  id: {Value: ref()}
# Unmapped: criteria.aws_account_name, criteria.confidence.gt, criteria.confidence.lt, criteria.criticality.gt, criteria.criticality.lt, criteria.resource_application_arn, criteria.resource_application_name
