Version: 1
Draft: true
ResourceType: {From: aws_arcregionswitch_plan, To: AWS::ARCRegionSwitch::Plan}
Properties:
  description: Description
  execution_role: ExecutionRole
  name: Name
  primary_region: PrimaryRegion
  recovery_approach: RecoveryApproach
  recovery_time_objective_minutes: RecoveryTimeObjectiveMinutes
  regions: Regions
  tags: Tags
  triggers:
    To: Triggers
    Type: List
    Schema:
      action: Action
      conditions:
        To: Conditions
        Type: List
        Schema:
          associated_alarm_name: AssociatedAlarmName
          condition: Condition
      description: Description
      min_delay_minutes_between_executions: MinDelayMinutesBetweenExecutions
      target_region: TargetRegion
  workflow:
    To: Workflows
    Type: List
    Schema:
      step:
        To: Steps
        Type: List
        Schema:
          custom_action_lambda_config:
            To: ExecutionBlockConfiguration.CustomActionLambdaConfig
            Type: Map
            Schema:
              lambda:
                To: Lambdas
                Type: List
                Schema:
                  arn: Arn
                  cross_account_role: CrossAccountRole
                  external_id: ExternalId
              region_to_run: RegionToRun
              retry_interval_minutes: RetryIntervalMinutes
              timeout_minutes: TimeoutMinutes
              ungraceful:
                To: Ungraceful
                Type: Map
                Schema:
                  behavior: Behavior
          description: Description
          document_db_config:
            To: ExecutionBlockConfiguration.DocumentDbConfig
            Type: Map
            Schema:
              behavior: Behavior
              cross_account_role: CrossAccountRole
              database_cluster_arns: DatabaseClusterArns
              external_id: ExternalId
              global_cluster_identifier: GlobalClusterIdentifier
              timeout_minutes: TimeoutMinutes
              ungraceful:
                To: Ungraceful
                Type: Map
                Schema:
                  ungraceful: Ungraceful
          ec2_asg_capacity_increase_config:
            To: ExecutionBlockConfiguration.Ec2AsgCapacityIncreaseConfig
            Type: Map
            Schema:
              asg:
                To: Asgs
                Type: List
                Schema:
                  arn: Arn
                  cross_account_role: CrossAccountRole
                  external_id: ExternalId
              capacity_monitoring_approach: CapacityMonitoringApproach
              target_percent: TargetPercent
              timeout_minutes: TimeoutMinutes
              ungraceful:
                To: Ungraceful
                Type: Map
                Schema:
                  minimum_success_percentage: MinimumSuccessPercentage
          ecs_capacity_increase_config:
            To: ExecutionBlockConfiguration.EcsCapacityIncreaseConfig
            Type: Map
            Schema:
              capacity_monitoring_approach: CapacityMonitoringApproach
              service:
                To: Services
                Type: List
                Schema:
                  cluster_arn: ClusterArn
                  cross_account_role: CrossAccountRole
                  external_id: ExternalId
                  service_arn: ServiceArn
              target_percent: TargetPercent
              timeout_minutes: TimeoutMinutes
              ungraceful:
                To: Ungraceful
                Type: Map
                Schema:
                  minimum_success_percentage: MinimumSuccessPercentage
          eks_resource_scaling_config:
            To: ExecutionBlockConfiguration.EksResourceScalingConfig
            Type: Map
            Schema:
              capacity_monitoring_approach: CapacityMonitoringApproach
              eks_clusters:
                To: EksClusters
                Type: List
                Schema:
                  cluster_arn: ClusterArn
                  cross_account_role: CrossAccountRole
                  external_id: ExternalId
              kubernetes_resource_type:
                To: KubernetesResourceType
                Type: Map
                Schema:
                  api_version: ApiVersion
                  kind: Kind
              target_percent: TargetPercent
              timeout_minutes: TimeoutMinutes
              ungraceful:
                To: Ungraceful
                Type: Map
                Schema:
                  minimum_success_percentage: MinimumSuccessPercentage
          execution_approval_config:
            To: ExecutionBlockConfiguration.ExecutionApprovalConfig
            Type: Map
            Schema:
              approval_role: ApprovalRole
              timeout_minutes: TimeoutMinutes
          execution_block_type: ExecutionBlockType
          global_aurora_config:
            To: ExecutionBlockConfiguration.GlobalAuroraConfig
            Type: Map
            Schema:
              behavior: Behavior
              cross_account_role: CrossAccountRole
              database_cluster_arns: DatabaseClusterArns
              external_id: ExternalId
              global_cluster_identifier: GlobalClusterIdentifier
              timeout_minutes: TimeoutMinutes
              ungraceful:
                To: Ungraceful
                Type: Map
                Schema:
                  ungraceful: Ungraceful
          name: Name
          region_switch_plan_config:
            To: ExecutionBlockConfiguration.RegionSwitchPlanConfig
            Type: Map
            Schema:
              arn: Arn
              cross_account_role: CrossAccountRole
              external_id: ExternalId
          route53_health_check_config:
            To: ExecutionBlockConfiguration.Route53HealthCheckConfig
            Type: Map
            Schema:
              cross_account_role: CrossAccountRole
              external_id: ExternalId
              hosted_zone_id: HostedZoneId
              record_name: RecordName
              record_set:
                To: RecordSets
                Type: List
                Schema:
                  record_set_identifier: RecordSetIdentifier
                  region: Region
              timeout_minutes: TimeoutMinutes
      workflow_description: WorkflowDescription
      workflow_target_action: WorkflowTargetAction
      workflow_target_region: WorkflowTargetRegion
Attributes:
  arn: Arn
# Unmapped: associated_alarms, workflow.step.arc_routing_control_config, workflow.step.eks_resource_scaling_config.scaling_resources, workflow.step.parallel_config
