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
      name: Name
  custom_ami_id: CustomAmiId
  ebs_root_volume_size: EbsRootVolumeSize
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
Attributes:
  master_public_dns: MasterPublicDNS
# Unmapped: additional_info, applications, bootstrap_action.args, bootstrap_action.path, configurations, configurations_json, core_instance_fleet, core_instance_group, ec2_attributes, keep_job_flow_alive_when_no_steps, list_steps_states, master_instance_fleet, master_instance_group, termination_protection, unhealthy_node_replacement, visible_to_all_users
