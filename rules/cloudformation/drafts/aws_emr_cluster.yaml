Version: 1
Draft: true
ResourceType: {From: aws_emr_cluster, To: AWS::EMR::Cluster}
Properties:
  auto_termination_policy:
    To: AutoTerminationPolicy
    Type: Map
    Schema:
      idle_timeout: IdleTimeout
  autoscaling_role: AutoScalingRole
  bootstrap_action:
    To: BootstrapActions
    Type: List
    Schema:
      args: ScriptBootstrapAction.Args
      name: Name
      path: ScriptBootstrapAction.Path
  core_instance_fleet:
    To: Instances.CoreInstanceFleet
    Type: Map
    Schema:
      instance_type_configs:
        To: InstanceTypeConfigs
        Type: List
        Schema:
          bid_price: BidPrice
          bid_price_as_percentage_of_on_demand_price: BidPriceAsPercentageOfOnDemandPrice
          configurations:
            To: Configurations
            Type: List
            Schema:
              classification: Classification
          instance_type: InstanceType
          weighted_capacity: WeightedCapacity
      launch_specifications:
        To: LaunchSpecifications
        Type: Map
        Schema:
          on_demand_specification:
            To: OnDemandSpecification
            Type: Map
            Schema:
              allocation_strategy: AllocationStrategy
          spot_specification:
            To: SpotSpecification
            Type: Map
            Schema:
              allocation_strategy: AllocationStrategy
              block_duration_minutes: BlockDurationMinutes
              timeout_action: TimeoutAction
              timeout_duration_minutes: TimeoutDurationMinutes
      name: Name
      target_on_demand_capacity: TargetOnDemandCapacity
      target_spot_capacity: TargetSpotCapacity
  core_instance_group:
    To: Instances.CoreInstanceGroup
    Type: Map
    Schema:
      bid_price: BidPrice
      instance_count: {To: InstanceCount, Default: 1}
      instance_type: InstanceType
      name: Name
  custom_ami_id: CustomAmiId
  ebs_root_volume_size: EbsRootVolumeSize
  keep_job_flow_alive_when_no_steps: Instances.KeepJobFlowAliveWhenNoSteps
  kerberos_attributes:
    To: KerberosAttributes
    Type: Map
    Schema:
      ad_domain_join_password: {To: ADDomainJoinPassword, Secret: true}
      ad_domain_join_user: ADDomainJoinUser
      cross_realm_trust_principal_password: {To: CrossRealmTrustPrincipalPassword, Secret: true}
      kdc_admin_password: {To: KdcAdminPassword, Secret: true}
      realm: Realm
  log_encryption_kms_key_id: LogEncryptionKmsKeyId
  log_uri: LogUri
  master_instance_fleet:
    To: Instances.MasterInstanceFleet
    Type: Map
    Schema:
      instance_type_configs:
        To: InstanceTypeConfigs
        Type: List
        Schema:
          bid_price: BidPrice
          bid_price_as_percentage_of_on_demand_price: {To: BidPriceAsPercentageOfOnDemandPrice, Default: 100}
          configurations:
            To: Configurations
            Type: List
            Schema:
              classification: Classification
          instance_type: InstanceType
          weighted_capacity: {To: WeightedCapacity, Default: 1}
      launch_specifications:
        To: LaunchSpecifications
        Type: Map
        Schema:
          on_demand_specification:
            To: OnDemandSpecification
            Type: Map
            Schema:
              allocation_strategy: AllocationStrategy
          spot_specification:
            To: SpotSpecification
            Type: Map
            Schema:
              allocation_strategy: AllocationStrategy
              block_duration_minutes: {To: BlockDurationMinutes, Default: 0}
              timeout_action: TimeoutAction
              timeout_duration_minutes: TimeoutDurationMinutes
      name: Name
      target_on_demand_capacity: {To: TargetOnDemandCapacity, Default: 0}
      target_spot_capacity: {To: TargetSpotCapacity, Default: 0}
  master_instance_group:
    To: Instances.MasterInstanceGroup
    Type: Map
    Schema:
      bid_price: BidPrice
      instance_count: InstanceCount
      instance_type: InstanceType
      name: Name
  name: Name
  os_release_label: OSReleaseLabel
  placement_group_config:
    To: PlacementGroupConfigs
    Type: List
    Schema:
      instance_role: InstanceRole
      placement_strategy: PlacementStrategy
  release_label: ReleaseLabel
  scale_down_behavior: ScaleDownBehavior
  security_configuration: SecurityConfiguration
  service_role: ServiceRole
  step:
    To: Steps
    Type: List
    Schema:
      action_on_failure: ActionOnFailure
      hadoop_jar_step:
        To: HadoopJarStep
        Type: Map
        Schema:
          args: Args
          jar: Jar
          main_class: MainClass
          properties: {To: StepProperties, Handler: tags_dict_to_list}
      name: Name
  step_concurrency_level: {To: StepConcurrencyLevel, Default: 1}
  tags: {To: Tags, Handler: tags_dict_to_list}
  unhealthy_node_replacement: {To: Instances.UnhealthyNodeReplacement, Default: false}
Attributes:
  arn: {Value: '"arn:${partition}:elasticmapreduce:${region}:${account}:cluster/${ref()}"'}
  id: {Value: ref()}
  master_public_dns: MasterPublicDNS
# Unmapped: additional_info, applications, configurations, configurations_json, core_instance_fleet.instance_type_configs.configurations.properties, core_instance_fleet.instance_type_configs.ebs_config, core_instance_group.autoscaling_policy, core_instance_group.ebs_config, ec2_attributes, list_steps_states, master_instance_fleet.instance_type_configs.configurations.properties, master_instance_fleet.instance_type_configs.ebs_config, master_instance_group.ebs_config, termination_protection, visible_to_all_users
