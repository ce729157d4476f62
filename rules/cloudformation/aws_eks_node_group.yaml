Version: 1
ResourceType: {From: aws_eks_node_group, To: AWS::EKS::Nodegroup}
Properties:
  cluster_name: ClusterName
  node_role_arn: NodeRole
  subnet_ids: Subnets
  ami_type: AmiType
  capacity_type: CapacityType
  disk_size: {To: DiskSize, ZeroIsUnset: true}
  instance_types: InstanceTypes
  labels: Labels
  version: Version
  release_version: {To: ReleaseVersion, Unpinned: it follows from the version}
  force_update_version: ForceUpdateEnabled
  scaling_config: {To: ScalingConfig, Type: Map, Schema: {desired_size: DesiredSize, min_size: MinSize, max_size: MaxSize}}
  launch_template: {To: LaunchTemplate, Type: Map, Schema: {id: Id, name: Name, version: Version}}
  remote_access: {To: RemoteAccess, Type: Map, Schema: {ec2_ssh_key: Ec2SshKey, source_security_group_ids: SourceSecurityGroups}}
  taint: {To: Taints, Type: List, Schema: {key: Key, value: Value, effect: Effect}}
  update_config:
    To: UpdateConfig
    Type: Map
    Schema:
      max_unavailable: MaxUnavailable
      max_unavailable_percentage: MaxUnavailablePercentage
      update_strategy: UpdateStrategy
  node_repair_config: {To: NodeRepairConfig, Type: Map, Schema: {enabled: {To: Enabled, Default: false}}}
  tags: Tags
Set:
  NodegroupName: 'given(self.node_group_name_prefix) ? unique_name(self.node_group_name_prefix) : self.node_group_name'
Resources:
  Live:
    Type: Custom::Lookup
    OnRead: true
    Constants:
      Service: eks
      Operation: describe_nodegroup
      Select: nodegroup
      Read: {Status: status, Version: version, ReleaseVersion: releaseVersion, Group: 'resources.autoScalingGroups[0].name'}
    Set: {Parameters.clusterName: self.cluster_name, Parameters.nodegroupName: 'att("NodegroupName")'}
    Helper: {Kind: lookup, Allow: [{Actions: [eks:DescribeNodegroup], On: 'att("Arn")'}]}
Attributes:
  status: {Value: 'att_of("Live", "Status")', Warning: "it is read when the group is made, and does not follow later changes"}
  version: {Value: 'att_of("Live", "Version")', Warning: "it is read when the group is made, and does not follow later changes"}
  release_version: {Value: 'att_of("Live", "ReleaseVersion")', Warning: "it is read when the group is made, and does not follow later changes"}
  resources: {Value: '[{autoscaling_groups = [{name = att_of("Live", "Group")}]}]'}
  id: {Value: '"${self.cluster_name}:${att("NodegroupName")}"'}
  arn: Arn
  node_group_name: NodegroupName
Checked:
  Against: requests
  Differences:
    - Written: [ForceUpdateEnabled=true]
      Reason: the provider sends it when it updates the version
