Version: 1
Draft: true
ResourceType: {From: aws_ssm_patch_baseline, To: AWS::SSM::PatchBaseline}
Properties:
  approval_rule:
    To: ApprovalRules.PatchRules
    Type: List
    Schema:
      approve_after_days: ApproveAfterDays
      approve_until_date: ApproveUntilDate
      compliance_level: ComplianceLevel
      enable_non_security: EnableNonSecurity
      patch_filter:
        To: PatchFilterGroup.PatchFilters
        Type: List
        Schema:
          key: Key
          values: Values
  approved_patches: ApprovedPatches
  approved_patches_compliance_level: ApprovedPatchesComplianceLevel
  approved_patches_enable_non_security: ApprovedPatchesEnableNonSecurity
  available_security_updates_compliance_status: AvailableSecurityUpdatesComplianceStatus
  description: Description
  global_filter:
    To: GlobalFilters.PatchFilters
    Type: List
    Schema:
      key: Key
      values: Values
  name: Name
  operating_system: OperatingSystem
  rejected_patches: RejectedPatches
  rejected_patches_action: RejectedPatchesAction
  source:
    To: Sources
    Type: List
    Schema:
      configuration: Configuration
      name: Name
      products: Products
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:ssm:${region}:${account}:patchbaseline/${ref()}"'}
  id: {Value: ref()}
