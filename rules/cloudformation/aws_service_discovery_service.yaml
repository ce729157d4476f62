Version: 1
ResourceType: {From: aws_service_discovery_service, To: AWS::ServiceDiscovery::Service}
Properties:
  name: Name
  description: Description
  namespace_id: NamespaceId
  type: Type
  dns_config:
    To: DnsConfig
    Type: Map
    Schema:
      namespace_id: NamespaceId
      routing_policy: {To: RoutingPolicy, Default: MULTIVALUE}
      dns_records: {To: DnsRecords, Type: List, Schema: {type: Type, ttl: TTL}}
  health_check_config: {To: HealthCheckConfig, Type: Map, Schema: {type: Type, resource_path: ResourcePath, failure_threshold: FailureThreshold}}
  health_check_custom_config: {To: HealthCheckCustomConfig, Type: Map, Schema: {failure_threshold: FailureThreshold}}
  force_destroy: {OnDelete: 'CloudFormation cannot delete a service that has instances; deregister them first'}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
