Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_event_endpoint, To: AWS::Events::Endpoint}
Properties:
  description: Description
  event_bus:
    To: EventBuses
    Type: List
    Schema:
      event_bus_arn: EventBusArn
  name: Name
  replication_config:
    To: ReplicationConfig
    Type: Map
    Schema:
      state: State
  role_arn: RoleArn
  routing_config:
    To: RoutingConfig
    Type: Map
    Schema:
      failover_config:
        To: FailoverConfig
        Type: Map
        Schema:
          primary:
            To: Primary
            Type: Map
            Schema:
              health_check: HealthCheck
          secondary:
            To: Secondary
            Type: Map
            Schema:
              route: Route
Attributes:
  arn: Arn
  endpoint_url: EndpointUrl
  id: {Value: ref()}
