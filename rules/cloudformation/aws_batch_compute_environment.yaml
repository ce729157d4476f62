Version: 1
ResourceType: {From: aws_batch_compute_environment, To: AWS::Batch::ComputeEnvironment}
Let:
  prefix: 'first(self.name_prefix, self.compute_environment_name_prefix)'
  name: 'split("/", ref())[1]'
Properties:
  type: {To: Type, Value: 'upper(value)'}
  state: {To: State, Default: ENABLED}
  service_role: ServiceRole
  update_policy:
    To: UpdatePolicy
    Type: Map
    Schema:
      job_execution_timeout_minutes: JobExecutionTimeoutMinutes
      terminate_jobs_on_update: TerminateJobsOnUpdate
  compute_resources:
    To: ComputeResources
    Type: Map
    Schema:
      type: {To: Type, Value: 'upper(value)'}
      allocation_strategy: AllocationStrategy
      bid_percentage: {To: BidPercentage, ZeroIsUnset: true}
      desired_vcpus: {To: DesiredvCpus, ZeroIsUnset: true, Unpinned: "the service changes it by itself, and a later update would set it back"}
      max_vcpus: MaxvCpus
      ec2_key_pair: Ec2KeyPair
      image_id: ImageId
      instance_role: InstanceRole
      instance_type: InstanceTypes
      security_group_ids: SecurityGroupIds
      subnets: Subnets
      spot_iam_fleet_role: SpotIamFleetRole
      ec2_configuration: {To: Ec2Configuration, Type: List, Schema: {image_type: ImageType, image_id_override: ImageIdOverride}}
      launch_template:
        To: LaunchTemplate
        Type: Map
        Schema:
          launch_template_id: LaunchTemplateId
          launch_template_name: LaunchTemplateName
          version: Version
      tags: Tags
    Set:
      MinvCpus: 'startswith(upper(block.type), "FARGATE") ? (block.min_vcpus == 0 ? null : block.min_vcpus) : first(block.min_vcpus, 0)'
  tags: Tags
Set:
  ComputeEnvironmentName: 'given(prefix) ? unique_name(prefix) : first(self.name, self.compute_environment_name)'
Attributes:
  arn: {Value: ref()}
  id: {Value: name}
  name: {Value: name}
  compute_environment_name: {Value: name}
Checked:
  Against: requests
  Differences:
    - Sent: [type=fargate, type=managed]
      Written: [Type=FARGATE, Type=MANAGED]
      Reason: the provider passes on any case, and the template has the spelling that the service documents
