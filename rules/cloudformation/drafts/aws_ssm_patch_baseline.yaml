Version: 1
Draft: true
ResourceType: {From: aws_ssm_patch_baseline, To: AWS::SSM::PatchBaseline}
Properties:
  approved_patches: ApprovedPatches
  approved_patches_compliance_level: ApprovedPatchesComplianceLevel
  approved_patches_enable_non_security: ApprovedPatchesEnableNonSecurity
  available_security_updates_compliance_status: AvailableSecurityUpdatesComplianceStatus
  description: Description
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
  id: {Value: ref()}
# Unmapped: approval_rule, global_filter
