Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_endpoint, To: AWS::SageMaker::Endpoint}
Properties:
  deployment_config:
    To: DeploymentConfig
    Type: Map
    Schema:
      auto_rollback_configuration:
        To: AutoRollbackConfiguration
        Type: Map
        Schema:
          alarms:
            To: Alarms
            Type: List
            Schema:
              alarm_name: AlarmName
      blue_green_update_policy:
        To: BlueGreenUpdatePolicy
        Type: Map
        Schema:
          maximum_execution_timeout_in_seconds: MaximumExecutionTimeoutInSeconds
          termination_wait_in_seconds: TerminationWaitInSeconds
          traffic_routing_configuration:
            To: TrafficRoutingConfiguration
            Type: Map
            Schema:
              canary_size:
                To: CanarySize
                Type: Map
                Schema:
                  type: Type
                  value: Value
              linear_step_size:
                To: LinearStepSize
                Type: Map
                Schema:
                  type: Type
                  value: Value
              type: Type
              wait_interval_in_seconds: WaitIntervalInSeconds
      rolling_update_policy:
        To: RollingUpdatePolicy
        Type: Map
        Schema:
          maximum_batch_size:
            To: MaximumBatchSize
            Type: Map
            Schema:
              type: Type
              value: Value
          maximum_execution_timeout_in_seconds: MaximumExecutionTimeoutInSeconds
          rollback_maximum_batch_size:
            To: RollbackMaximumBatchSize
            Type: Map
            Schema:
              type: Type
              value: Value
          wait_interval_in_seconds: WaitIntervalInSeconds
  endpoint_config_name: EndpointConfigName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: EndpointArn
  id: {Value: 'att("EndpointName")'}
  name: EndpointName
# Unmapped: name
