Version: 1
Draft: true
ResourceType: {From: aws_eks_fargate_profile, To: AWS::EKS::FargateProfile}
Properties:
  cluster_name: ClusterName
  fargate_profile_name: FargateProfileName
  pod_execution_role_arn: PodExecutionRoleArn
  selector:
    To: Selectors
    Type: List
    Schema:
      labels: {To: Labels, Handler: tags_dict_to_list}
      namespace: Namespace
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: subnet_ids
