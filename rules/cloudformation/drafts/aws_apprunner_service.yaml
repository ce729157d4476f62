Version: 1
Draft: true
ResourceType: {From: aws_apprunner_service, To: AWS::AppRunner::Service}
Properties:
  auto_scaling_configuration_arn: AutoScalingConfigurationArn
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      kms_key: KmsKey
  health_check_configuration:
    To: HealthCheckConfiguration
    Type: Map
    Schema:
      healthy_threshold: HealthyThreshold
      interval: Interval
      path: Path
      protocol: Protocol
      timeout: Timeout
      unhealthy_threshold: UnhealthyThreshold
  instance_configuration:
    To: InstanceConfiguration
    Type: Map
    Schema:
      cpu: Cpu
      instance_role_arn: InstanceRoleArn
      memory: Memory
  network_configuration:
    To: NetworkConfiguration
    Type: Map
    Schema:
      egress_configuration:
        To: EgressConfiguration
        Type: Map
        Schema:
          egress_type: EgressType
          vpc_connector_arn: VpcConnectorArn
      ingress_configuration:
        To: IngressConfiguration
        Type: Map
        Schema:
          is_publicly_accessible: IsPubliclyAccessible
      ip_address_type: IpAddressType
  observability_configuration:
    To: ObservabilityConfiguration
    Type: Map
    Schema:
      observability_configuration_arn: ObservabilityConfigurationArn
      observability_enabled: ObservabilityEnabled
  service_name: ServiceName
  source_configuration:
    To: SourceConfiguration
    Type: Map
    Schema:
      authentication_configuration:
        To: AuthenticationConfiguration
        Type: Map
        Schema:
          access_role_arn: AccessRoleArn
          connection_arn: ConnectionArn
      auto_deployments_enabled: AutoDeploymentsEnabled
      code_repository:
        To: CodeRepository
        Type: Map
        Schema:
          code_configuration:
            To: CodeConfiguration
            Type: Map
            Schema:
              code_configuration_values:
                To: CodeConfigurationValues
                Type: Map
                Schema:
                  build_command: BuildCommand
                  port: Port
                  runtime: Runtime
                  runtime_environment_secrets: {To: RuntimeEnvironmentSecrets, Value: 'pairs(value, "Name", "Value")'}
                  runtime_environment_variables: {To: RuntimeEnvironmentVariables, Value: 'pairs(value, "Name", "Value")'}
                  start_command: StartCommand
              configuration_source: ConfigurationSource
          repository_url: RepositoryUrl
          source_code_version:
            To: SourceCodeVersion
            Type: Map
            Schema:
              type: Type
              value: Value
          source_directory: SourceDirectory
      image_repository:
        To: ImageRepository
        Type: Map
        Schema:
          image_configuration:
            To: ImageConfiguration
            Type: Map
            Schema:
              port: Port
              runtime_environment_secrets: {To: RuntimeEnvironmentSecrets, Value: 'pairs(value, "Name", "Value")'}
              runtime_environment_variables: {To: RuntimeEnvironmentVariables, Value: 'pairs(value, "Name", "Value")'}
              start_command: StartCommand
          image_identifier: ImageIdentifier
          image_repository_type: ImageRepositoryType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ServiceArn
  id: {Value: ref()}
  service_id: ServiceId
  service_url: ServiceUrl
  status: Status
