Version: 1
Draft: true
ResourceType: {From: aws_codedeploy_deployment_group, To: AWS::CodeDeploy::DeploymentGroup}
Properties:
  alarm_configuration:
    To: AlarmConfiguration
    Type: Map
    Schema:
      enabled: Enabled
      ignore_poll_alarm_failure: IgnorePollAlarmFailure
  auto_rollback_configuration:
    To: AutoRollbackConfiguration
    Type: Map
    Schema:
      enabled: Enabled
      events: Events
  autoscaling_groups: AutoScalingGroups
  blue_green_deployment_config:
    To: BlueGreenDeploymentConfiguration
    Type: Map
    Schema:
      deployment_ready_option:
        To: DeploymentReadyOption
        Type: Map
        Schema:
          action_on_timeout: ActionOnTimeout
          wait_time_in_minutes: WaitTimeInMinutes
      green_fleet_provisioning_option:
        To: GreenFleetProvisioningOption
        Type: Map
        Schema:
          action: Action
      terminate_blue_instances_on_deployment_success:
        To: TerminateBlueInstancesOnDeploymentSuccess
        Type: Map
        Schema:
          action: Action
          termination_wait_time_in_minutes: TerminationWaitTimeInMinutes
  deployment_config_name: DeploymentConfigName
  deployment_group_name: DeploymentGroupName
  deployment_style:
    To: DeploymentStyle
    Type: Map
    Schema:
      deployment_option: DeploymentOption
      deployment_type: DeploymentType
  ec2_tag_filter:
    To: Ec2TagFilters
    Type: List
    Schema:
      key: Key
      type: Type
      value: Value
  ecs_service:
    To: ECSServices
    Type: List
    Schema:
      cluster_name: ClusterName
      service_name: ServiceName
  on_premises_instance_tag_filter:
    To: OnPremisesInstanceTagFilters
    Type: List
    Schema:
      key: Key
      type: Type
      value: Value
  outdated_instances_strategy: OutdatedInstancesStrategy
  service_role_arn: ServiceRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  termination_hook_enabled: TerminationHookEnabled
  trigger_configuration:
    To: TriggerConfigurations
    Type: List
    Schema:
      trigger_events: TriggerEvents
      trigger_name: TriggerName
      trigger_target_arn: TriggerTargetArn
# Unmapped: alarm_configuration.alarms, app_name, ec2_tag_set, load_balancer_info
