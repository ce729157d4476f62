Version: 1
ResourceType: {From: aws_elasticsearch_domain}
Like: aws_opensearch_domain
Properties:
  elasticsearch_version: {To: EngineVersion, Default: "1.5", Value: 'startswith(value, "OpenSearch_") ? value : "Elasticsearch_${value}"'}
  cluster_config:
    To: ClusterConfig
    Type: Map
    Schema:
      instance_type: {To: InstanceType, Default: m3.medium.elasticsearch, Value: 'replace(value, ".elasticsearch", ".search")'}
      dedicated_master_type: {To: DedicatedMasterType, Value: 'block.dedicated_master_enabled ? replace(value, ".elasticsearch", ".search") : null'}
      warm_type: {To: WarmType, Value: 'block.warm_enabled ? replace(value, ".elasticsearch", ".search") : null'}
      instance_count: {To: InstanceCount, Default: 1}
      dedicated_master_enabled: {To: DedicatedMasterEnabled, Default: false}
      dedicated_master_count: {To: DedicatedMasterCount, ZeroIsUnset: true, Value: 'block.dedicated_master_enabled ? value : null'}
      warm_enabled: {To: WarmEnabled, Default: false}
      warm_count: {To: WarmCount, Value: 'block.warm_enabled ? value : null'}
      zone_awareness_enabled: {To: ZoneAwarenessEnabled, Default: false}
      zone_awareness_config:
        To: ZoneAwarenessConfig.AvailabilityZoneCount
        Value: '[for count in [first(value[0].availability_zone_count, 2)] : block.zone_awareness_enabled ? count : null][0]'
      cold_storage_options: {To: ColdStorageOptions, Type: Map, Schema: {enabled: Enabled}}
