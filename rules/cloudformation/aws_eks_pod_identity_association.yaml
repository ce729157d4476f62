Version: 1
ResourceType: {From: aws_eks_pod_identity_association, To: AWS::EKS::PodIdentityAssociation}
Properties:
  cluster_name: ClusterName
  disable_session_tags: DisableSessionTags
  namespace: Namespace
  role_arn: RoleArn
  service_account: ServiceAccount
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_role_arn: TargetRoleArn
Attributes:
  id: AssociationId
  association_arn: AssociationArn
  association_id: AssociationId
  external_id: ExternalId
