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
          description: Description
          execution_block_type: ExecutionBlockType
          name: Name
      workflow_description: WorkflowDescription
      workflow_target_action: WorkflowTargetAction
      workflow_target_region: WorkflowTargetRegion
Attributes:
  arn: Arn
# Unmapped: associated_alarms, workflow.step.arc_routing_control_config, workflow.step.custom_action_lambda_config, workflow.step.document_db_config, workflow.step.ec2_asg_capacity_increase_config, workflow.step.ecs_capacity_increase_config, workflow.step.eks_resource_scaling_config, workflow.step.execution_approval_config, workflow.step.global_aurora_config, workflow.step.parallel_config, workflow.step.region_switch_plan_config, workflow.step.route53_health_check_config
