Version: 1
Draft: true
ResourceType: {From: aws_eks_access_entry, To: AWS::EKS::AccessEntry}
Properties:
  cluster_name: ClusterName
  kubernetes_groups: KubernetesGroups
  principal_arn: PrincipalArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
  user_name: Username
Attributes:
  access_entry_arn: AccessEntryArn
