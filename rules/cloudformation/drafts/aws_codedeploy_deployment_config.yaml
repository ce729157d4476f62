Version: 1
Draft: true
ResourceType: {From: aws_codedeploy_deployment_config, To: AWS::CodeDeploy::DeploymentConfig}
Properties:
  compute_platform: ComputePlatform
  deployment_config_name: DeploymentConfigName
  minimum_healthy_hosts:
    To: MinimumHealthyHosts
    Type: Map
    Schema:
      type: Type
      value: Value
  traffic_routing_config:
    To: TrafficRoutingConfig
    Type: Map
    Schema:
      time_based_canary:
        To: TimeBasedCanary
        Type: Map
        Schema:
          interval: CanaryInterval
          percentage: CanaryPercentage
      time_based_linear:
        To: TimeBasedLinear
        Type: Map
        Schema:
          interval: LinearInterval
          percentage: LinearPercentage
      type: Type
  zonal_config:
    To: ZonalConfig
    Type: Map
    Schema:
      first_zone_monitor_duration_in_seconds: FirstZoneMonitorDurationInSeconds
      minimum_healthy_hosts_per_zone:
        To: MinimumHealthyHostsPerZone
        Type: Map
        Schema:
          type: Type
          value: Value
      monitor_duration_in_seconds: MonitorDurationInSeconds
Attributes:
  arn: {Value: '"arn:${partition}:codedeploy:${region}:${account}:deploymentconfig:${ref()}"'}
  id: {Value: ref()}
