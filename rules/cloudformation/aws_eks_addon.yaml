Version: 1
ResourceType: {From: aws_eks_addon, To: AWS::EKS::Addon}
Properties:
  cluster_name: ClusterName
  addon_name: AddonName
  addon_version: AddonVersion
  configuration_values: ConfigurationValues
  service_account_role_arn: ServiceAccountRoleArn
  preserve: PreserveOnDelete
  pod_identity_association: {To: PodIdentityAssociations, Type: List, Schema: {role_arn: RoleArn, service_account: ServiceAccount}}
  tags: {To: Tags, Handler: tags_dict_to_list}
  resolve_conflicts_on_update: {Harmless: 'it applies to later updates only, where CloudFormation does as it does on creation'}
Set:
  ResolveConflicts: 'first(self.resolve_conflicts_on_create, self.resolve_conflicts)'
Checks:
  - When: 'given(self.resolve_conflicts_on_update) && self.resolve_conflicts_on_update != first(self.resolve_conflicts_on_create, "NONE")'
    Argument: resolve_conflicts_on_update
    Warning: CloudFormation has one setting for creation and update, and takes that for creation
Attributes:
  id: {Value: '"${self.cluster_name}:${self.addon_name}"'}
  arn: Arn
Checked:
  Against: requests
  Differences:
    - Written: [PreserveOnDelete=true, PreserveOnDelete=false]
      Reason: the provider sends it when it deletes the add-on
