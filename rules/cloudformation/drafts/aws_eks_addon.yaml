Version: 1
Draft: true
ResourceType: {From: aws_eks_addon, To: AWS::EKS::Addon}
Properties:
  addon_name: AddonName
  addon_version: AddonVersion
  cluster_name: ClusterName
  configuration_values: ConfigurationValues
  namespace_config:
    To: NamespaceConfig
    Type: Map
    Schema:
      namespace: Namespace
  pod_identity_association:
    To: PodIdentityAssociations
    Type: List
    Schema:
      role_arn: RoleArn
      service_account: ServiceAccount
  service_account_role_arn: ServiceAccountRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: preserve, resolve_conflicts_on_create, resolve_conflicts_on_update
