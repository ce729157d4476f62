Version: 1
Draft: true
ResourceType: {From: alicloud_ga_endpoint_group, To: ALIYUN::GA::EndpointGroup}
Properties:
  accelerator_id: AcceleratorId
  description: Description
  endpoint_configurations:
    To: EndpointConfigurations
    Type: List
    Schema:
      enable_clientip_preservation: EnableClientIPPreservation
      enable_proxy_protocol: EnableProxyProtocol
      endpoint: Endpoint
      type: Type
      weight: Weight
  endpoint_group_region: EndpointGroupRegion
  endpoint_group_type: EndpointGroupType
  endpoint_request_protocol: EndpointRequestProtocol
  health_check_enabled: HealthCheckEnabled
  health_check_interval_seconds: HealthCheckIntervalSeconds
  health_check_path: HealthCheckPath
  health_check_port: HealthCheckPort
  health_check_protocol: HealthCheckProtocol
  listener_id: ListenerId
  name: Name
  threshold_count: ThresholdCount
  traffic_percentage: TrafficPercentage
# Unmapped: endpoint_configurations.sub_address, endpoint_configurations.vpc_id, endpoint_configurations.vswitch_ids, endpoint_protocol_version, port_overrides, tags
