Version: 1
ResourceType: {From: aws_eks_fargate_profile, To: AWS::EKS::FargateProfile}
Properties:
  cluster_name: ClusterName
  fargate_profile_name: FargateProfileName
  pod_execution_role_arn: PodExecutionRoleArn
  subnet_ids: Subnets
  selector: {To: Selectors, Type: List, Schema: {namespace: Namespace, labels: {To: Labels, Value: 'pairs(value)'}}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Resources:
  Live:
    Type: Custom::Lookup
    OnRead: true
    Constants:
      Service: eks
      Operation: describe_fargate_profile
      Select: fargateProfile
      Read: {Status: status}
    Set: {Parameters.clusterName: self.cluster_name, Parameters.fargateProfileName: self.fargate_profile_name}
    Helper: {Kind: lookup, Allow: [{Actions: [eks:DescribeFargateProfile], On: 'att("Arn")'}]}
Attributes:
  status: {Value: 'att_of("Live", "Status")', Warning: "it is read when the profile is made, and does not follow later changes"}
  id: {Value: '"${self.cluster_name}:${self.fargate_profile_name}"'}
  arn: Arn
