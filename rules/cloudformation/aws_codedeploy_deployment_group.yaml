Version: 1
ResourceType: {From: aws_codedeploy_deployment_group, To: AWS::CodeDeploy::DeploymentGroup}
Properties:
  app_name: ApplicationName
  deployment_group_name: DeploymentGroupName
  service_role_arn: ServiceRoleArn
  deployment_config_name: {To: DeploymentConfigName, Default: CodeDeployDefault.OneAtATime}
  autoscaling_groups: AutoScalingGroups
  outdated_instances_strategy: {To: OutdatedInstancesStrategy, Default: UPDATE}
  termination_hook_enabled: TerminationHookEnabled
  alarm_configuration:
    To: AlarmConfiguration
    Type: Map
    Schema:
      enabled: {To: Enabled, Default: false}
      ignore_poll_alarm_failure: IgnorePollAlarmFailure
      alarms: {To: Alarms, Value: '[for name in value : {Name = name}]'}
  auto_rollback_configuration:
    To: AutoRollbackConfiguration
    Type: Map
    Schema:
      enabled: {To: Enabled, Default: false}
      events: Events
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
          termination_wait_time_in_minutes: {To: TerminationWaitTimeInMinutes, Default: 0}
  deployment_style:
    To: DeploymentStyle
    Type: Map
    Schema:
      deployment_option: {To: DeploymentOption, Default: WITHOUT_TRAFFIC_CONTROL}
      deployment_type: {To: DeploymentType, Default: IN_PLACE}
  ec2_tag_filter:
    To: Ec2TagFilters
    Type: List
    Schema:
      key: Key
      type: Type
      value: Value
  ec2_tag_set:
    To: Ec2TagSet.Ec2TagSetList
    Type: List
    Schema:
      ec2_tag_filter:
        To: Ec2TagGroup
        Type: List
        Schema:
          key: Key
          type: Type
          value: Value
  on_premises_instance_tag_filter:
    To: OnPremisesInstanceTagFilters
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
  load_balancer_info:
    To: LoadBalancerInfo
    Type: Map
    Schema:
      elb_info:
        To: ElbInfoList
        Type: List
        Schema:
          name: Name
      target_group_info:
        To: TargetGroupInfoList
        Type: List
        Schema:
          name: Name
      target_group_pair_info:
        To: TargetGroupPairInfoList
        Type: List
        Schema:
          prod_traffic_route:
            To: ProdTrafficRoute
            Type: Map
            Schema:
              listener_arns: ListenerArns
          test_traffic_route:
            To: TestTrafficRoute
            Type: Map
            Schema:
              listener_arns: ListenerArns
          target_group:
            To: TargetGroups
            Type: List
            Schema:
              name: Name
  trigger_configuration:
    To: TriggerConfigurations
    Type: List
    Schema:
      trigger_events: TriggerEvents
      trigger_name: TriggerName
      trigger_target_arn: TriggerTargetArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:codedeploy:${region}:${account}:deploymentgroup:${self.app_name}/${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Written: [AlarmConfiguration.Enabled=false, AutoRollbackConfiguration.Enabled=false, IgnorePollAlarmFailure=false, TerminationHookEnabled=false]
      Reason: the API has no null for a flag, so the SDK leaves false out
    - Written: [TerminationWaitTimeInMinutes=0, WaitTimeInMinutes=0]
      Reason: the API has no null for these, so the SDK leaves 0 out
