Version: 1
Draft: true
ResourceType: {From: aws_msk_cluster_policy, To: AWS::MSK::ClusterPolicy}
Properties:
  cluster_arn: ClusterArn
  policy: {To: Policy, Handler: json_load}
Attributes:
  current_version: CurrentVersion
  id: {Value: ref()}
