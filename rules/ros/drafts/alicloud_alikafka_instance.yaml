Version: 1
Draft: true
ResourceType: {From: alicloud_alikafka_instance, To: ALIYUN::KAFKA::Instance}
Properties:
  deploy_type: DeployType
  disk_size: DiskSize
  disk_type: DiskType
  eip_max: EipMax
  io_max: IoMax
  io_max_spec: IoMaxSpec
  partition_num: PartitionNum
  serverless_config:
    To: ServerlessConfig
    Type: Map
    Schema:
      reserved_publish_capacity: ReservedPublishCapacity
      reserved_subscribe_capacity: ReservedSubscribeCapacity
  spec_type: {To: SpecType, Default: normal}
  tags: {To: Tags, Handler: tags_dict_to_list}
  topic_quota: TopicQuota
Attributes:
  domain_endpoint: DomainEndpoint
  end_point: Endpoint
  id: InstanceId
  name: Name
  sasl_domain_endpoint: SaslDomainEndpoint
  ssl_domain_endpoint: SslDomainEndpoint
  ssl_endpoint: SslEndpoint
# Unmapped: config, confluent_config, default_topic_partition_num, enable_auto_group, enable_auto_topic, instance_type, kms_key_id, name, paid_type, password, resource_group_id, security_group, selected_zones, service_version, vpc_id, vswitch_id, vswitch_ids, zone_id
