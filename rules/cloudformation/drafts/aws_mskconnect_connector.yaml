Version: 1
Draft: true
ResourceType: {From: aws_mskconnect_connector, To: AWS::KafkaConnect::Connector}
Properties:
  capacity:
    To: Capacity
    Type: Map
    Schema:
      autoscaling:
        To: AutoScaling
        Type: Map
        Schema:
          max_worker_count: MaxWorkerCount
          mcu_count: McuCount
          min_worker_count: MinWorkerCount
          scale_in_policy:
            To: ScaleInPolicy
            Type: Map
            Schema:
              cpu_utilization_percentage: CpuUtilizationPercentage
          scale_out_policy:
            To: ScaleOutPolicy
            Type: Map
            Schema:
              cpu_utilization_percentage: CpuUtilizationPercentage
      provisioned_capacity:
        To: ProvisionedCapacity
        Type: Map
        Schema:
          mcu_count: McuCount
          worker_count: WorkerCount
  connector_configuration: ConnectorConfiguration
  description: ConnectorDescription
  kafka_cluster:
    To: KafkaCluster
    Type: Map
    Schema:
      apache_kafka_cluster:
        To: ApacheKafkaCluster
        Type: Map
        Schema:
          bootstrap_servers: BootstrapServers
          vpc:
            To: Vpc
            Type: Map
            Schema:
              security_groups: SecurityGroups
              subnets: Subnets
  kafka_cluster_client_authentication:
    To: KafkaClusterClientAuthentication
    Type: Map
    Schema:
      authentication_type: AuthenticationType
  kafka_cluster_encryption_in_transit:
    To: KafkaClusterEncryptionInTransit
    Type: Map
    Schema:
      encryption_type: EncryptionType
  kafkaconnect_version: KafkaConnectVersion
  log_delivery:
    To: LogDelivery
    Type: Map
    Schema:
      worker_log_delivery:
        To: WorkerLogDelivery
        Type: Map
        Schema:
          cloudwatch_logs:
            To: CloudWatchLogs
            Type: Map
            Schema:
              enabled: Enabled
              log_group: LogGroup
          firehose:
            To: Firehose
            Type: Map
            Schema:
              delivery_stream: DeliveryStream
              enabled: Enabled
          s3:
            To: S3
            Type: Map
            Schema:
              bucket: Bucket
              enabled: Enabled
              prefix: Prefix
  name: ConnectorName
  plugin:
    To: Plugins
    Type: List
    Schema:
      custom_plugin:
        To: CustomPlugin
        Type: Map
        Schema:
          arn: CustomPluginArn
          revision: Revision
  service_execution_role_arn: ServiceExecutionRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  worker_configuration:
    To: WorkerConfiguration
    Type: Map
    Schema:
      arn: WorkerConfigurationArn
      revision: Revision
Attributes:
  arn: ConnectorArn
  id: {Value: ref()}
