Version: 1
Draft: true
ResourceType: {From: aws_batch_compute_environment, To: AWS::Batch::ComputeEnvironment}
Properties:
  compute_resources:
    To: ComputeResources
    Type: Map
    Schema:
      allocation_strategy: AllocationStrategy
      bid_percentage: BidPercentage
      desired_vcpus: DesiredvCpus
      ec2_configuration:
        To: Ec2Configuration
        Type: List
        Schema:
          image_id_override: ImageIdOverride
          image_kubernetes_version: ImageKubernetesVersion
          image_type: ImageType
      ec2_key_pair: Ec2KeyPair
      image_id: ImageId
      instance_role: InstanceRole
      instance_type: InstanceTypes
      launch_template:
        To: LaunchTemplate
        Type: Map
        Schema:
          launch_template_id: LaunchTemplateId
          launch_template_name: LaunchTemplateName
          version: Version
      max_vcpus: MaxvCpus
      min_vcpus: MinvCpus
      placement_group: PlacementGroup
      security_group_ids: SecurityGroupIds
      spot_iam_fleet_role: SpotIamFleetRole
      subnets: Subnets
      tags: Tags
      type: Type
  eks_configuration:
    To: EksConfiguration
    Type: Map
    Schema:
      eks_cluster_arn: EksClusterArn
      kubernetes_namespace: KubernetesNamespace
  name: ComputeEnvironmentName
  service_role: ServiceRole
  state: State
  tags: Tags
  type: Type
  update_policy:
    To: UpdatePolicy
    Type: Map
    Schema:
      job_execution_timeout_minutes: JobExecutionTimeoutMinutes
      terminate_jobs_on_update: TerminateJobsOnUpdate
Attributes:
  arn: ComputeEnvironmentArn
# Unmapped: name_prefix
