Version: 1
Draft: true
ResourceType: {From: aws_service_discovery_service, To: AWS::ServiceDiscovery::Service}
Properties:
  description: Description
  dns_config:
    To: DnsConfig
    Type: Map
    Schema:
      dns_records:
        To: DnsRecords
        Type: List
        Schema:
          ttl: TTL
          type: Type
      namespace_id: NamespaceId
      routing_policy: RoutingPolicy
  health_check_config:
    To: HealthCheckConfig
    Type: Map
    Schema:
      failure_threshold: FailureThreshold
      resource_path: ResourcePath
      type: Type
  health_check_custom_config:
    To: HealthCheckCustomConfig
    Type: Map
    Schema:
      failure_threshold: FailureThreshold
  name: Name
  namespace_id: NamespaceId
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: Arn
# Unmapped: force_destroy
