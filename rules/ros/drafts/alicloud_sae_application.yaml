Version: 1
Draft: true
ResourceType: {From: alicloud_sae_application, To: ALIYUN::SAE::Application}
Properties:
  acr_assume_role_arn: AcrAssumeRoleArn
  acr_instance_id: AcrInstanceId
  app_description: AppDescription
  app_name: AppName
  auto_config: AutoConfig
  command: Command
  command_args: CommandArgs
  config_map_mount_desc: ConfigMapMountDesc
  cpu: Cpu
  custom_host_alias: CustomHostAlias
  deploy: Deploy
  edas_container_version: EdasContainerVersion
  envs: Envs
  image_pull_secrets: ImagePullSecrets
  image_url: ImageUrl
  jar_start_args: JarStartArgs
  jar_start_options: JarStartOptions
  jdk: Jdk
  liveness: Liveness
  memory: Memory
  micro_registration: MicroRegistration
  mount_desc: MountDesc
  mount_host: MountHost
  namespace_id: NamespaceId
  nas_id: NasId
  oss_ak_id: OssAkId
  oss_ak_secret: {To: OssAkSecret, Secret: true}
  oss_mount_descs: OssMountDescs
  package_type: PackageType
  package_url: PackageUrl
  package_version: PackageVersion
  php: Php
  php_arms_config_location: PhpArmsConfigLocation
  php_config: PhpConfig
  php_config_location: PhpConfigLocation
  post_start: PostStart
  pre_stop: PreStop
  programming_language: ProgrammingLanguage
  readiness: Readiness
  replicas: Replicas
  security_group_id: SecurityGroupId
  sls_configs: SlsConfigs
  tags: {To: Tags, Handler: tags_dict_to_list}
  termination_grace_period_seconds: TerminationGracePeriodSeconds
  timezone: Timezone
  tomcat_config: TomcatConfig
  vpc_id: VpcId
  vswitch_id: VSwitchId
  war_start_options: WarStartOptions
  web_container: WebContainer
# Unmapped: auto_enable_application_scaling_rule, batch_wait_time, change_order_desc, command_args_v2, config_map_mount_desc_v2, custom_host_alias_v2, enable_ahas, enable_grey_tag_route, kafka_configs, liveness_v2, min_ready_instance_ratio, min_ready_instances, nas_configs, oss_mount_descs_v2, post_start_v2, pre_stop_v2, pvtz_discovery_svc, readiness_v2, status, tomcat_config_v2, update_strategy, update_strategy_v2, version_id
