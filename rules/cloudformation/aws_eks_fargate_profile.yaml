Version: 1
ResourceType: {From: aws_eks_fargate_profile, To: AWS::EKS::FargateProfile}
Properties:
  cluster_name: ClusterName
  fargate_profile_name: FargateProfileName
  pod_execution_role_arn: PodExecutionRoleArn
  subnet_ids: Subnets
  selector: {To: Selectors, Type: List, Schema: {namespace: Namespace, labels: {To: Labels, Value: 'pairs(value)'}}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"${self.cluster_name}:${self.fargate_profile_name}"'}
  arn: Arn
