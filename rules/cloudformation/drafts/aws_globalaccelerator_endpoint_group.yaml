Version: 1
Draft: true
ResourceType: {From: aws_globalaccelerator_endpoint_group, To: AWS::GlobalAccelerator::EndpointGroup}
Properties:
  endpoint_configuration:
    To: EndpointConfigurations
    Type: List
    Schema:
      attachment_arn: AttachmentArn
      client_ip_preservation_enabled: ClientIPPreservationEnabled
      endpoint_id: EndpointId
      weight: Weight
  endpoint_group_region: EndpointGroupRegion
  health_check_interval_seconds: HealthCheckIntervalSeconds
  health_check_path: HealthCheckPath
  health_check_port: HealthCheckPort
  health_check_protocol: HealthCheckProtocol
  listener_arn: ListenerArn
  port_override:
    To: PortOverrides
    Type: List
    Schema:
      endpoint_port: EndpointPort
      listener_port: ListenerPort
  threshold_count: ThresholdCount
  traffic_dial_percentage: TrafficDialPercentage
Set:
  EndpointGroupRegion: 'given(self.endpoint_group_region) ? null : region'
Attributes:
  arn: EndpointGroupArn
  id: {Value: ref()}
