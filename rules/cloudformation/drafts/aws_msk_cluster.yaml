Version: 1
Draft: true
ResourceType: {From: aws_msk_cluster, To: AWS::MSK::Cluster}
Properties:
  broker_node_group_info:
    To: BrokerNodeGroupInfo
    Type: Map
    Schema:
      az_distribution: BrokerAZDistribution
      client_subnets: ClientSubnets
      connectivity_info:
        To: ConnectivityInfo
        Type: Map
        Schema:
          network_type: NetworkType
          public_access:
            To: PublicAccess
            Type: Map
            Schema:
              type: Type
      instance_type: InstanceType
      security_groups: SecurityGroups
      storage_info:
        To: StorageInfo
        Type: Map
        Schema:
          ebs_storage_info:
            To: EBSStorageInfo
            Type: Map
            Schema:
              provisioned_throughput:
                To: ProvisionedThroughput
                Type: Map
                Schema:
                  enabled: Enabled
                  volume_throughput: VolumeThroughput
              volume_size: VolumeSize
  client_authentication:
    To: ClientAuthentication
    Type: Map
    Schema:
      sasl:
        To: Sasl
        Type: Map
        Schema:
          iam: Iam.Enabled
          scram: Scram.Enabled
      unauthenticated: Unauthenticated.Enabled
  cluster_name: ClusterName
  configuration_info:
    To: ConfigurationInfo
    Type: Map
    Schema:
      arn: Arn
      revision: Revision
  encryption_info:
    To: EncryptionInfo
    Type: Map
    Schema:
      encryption_at_rest_kms_key_arn: EncryptionAtRest.DataVolumeKMSKeyId
      encryption_in_transit:
        To: EncryptionInTransit
        Type: Map
        Schema:
          client_broker: ClientBroker
          in_cluster: InCluster
  enhanced_monitoring: EnhancedMonitoring
  kafka_version: KafkaVersion
  logging_info:
    To: LoggingInfo
    Type: Map
    Schema:
      broker_logs:
        To: BrokerLogs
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
  number_of_broker_nodes: NumberOfBrokerNodes
  open_monitoring:
    To: OpenMonitoring
    Type: Map
    Schema:
      prometheus:
        To: Prometheus
        Type: Map
        Schema:
          jmx_exporter:
            To: JmxExporter
            Type: Map
            Schema:
              enabled_in_broker: EnabledInBroker
          node_exporter:
            To: NodeExporter
            Type: Map
            Schema:
              enabled_in_broker: EnabledInBroker
  rebalancing:
    To: Rebalancing
    Type: Map
    Schema:
      status: Status
  storage_mode: StorageMode
  tags: Tags
Attributes:
  arn: Arn
  current_version: CurrentVersion
  id: {Value: ref()}
# Unmapped: broker_node_group_info.connectivity_info.vpc_connectivity, client_authentication.tls
