Version: 1
ResourceType: {From: aws_eks_access_entry, To: AWS::EKS::AccessEntry}
Properties:
  cluster_name: ClusterName
  principal_arn: PrincipalArn
  kubernetes_groups: KubernetesGroups
  type: {To: Type, Default: STANDARD}
  user_name: Username
  tags: {To: Tags, Handler: tags_dict_to_list}
Identity: '"${self.cluster_name}|${self.principal_arn}"'
Attributes:
  id: {Value: '"${self.cluster_name}:${self.principal_arn}"'}
  access_entry_arn: AccessEntryArn
Checked: {Against: requests}
