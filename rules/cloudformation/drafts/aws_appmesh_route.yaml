Version: 1
Draft: true
ResourceType: {From: aws_appmesh_route, To: AWS::AppMesh::Route}
Properties:
  mesh_name: MeshName
  mesh_owner: MeshOwner
  name: RouteName
  spec:
    To: Spec
    Type: Map
    Schema:
      grpc_route:
        To: GrpcRoute
        Type: Map
        Schema:
          action:
            To: Action
            Type: Map
            Schema:
              weighted_target:
                To: WeightedTargets
                Type: List
                Schema:
                  port: Port
                  virtual_node: VirtualNode
                  weight: Weight
          match:
            To: Match
            Type: Map
            Schema:
              metadata:
                To: Metadata
                Type: List
                Schema:
                  invert: Invert
                  match:
                    To: Match
                    Type: Map
                    Schema:
                      exact: Exact
                      prefix: Prefix
                      range:
                        To: Range
                        Type: Map
                        Schema:
                          end: End
                          start: Start
                      regex: Regex
                      suffix: Suffix
                  name: Name
              method_name: MethodName
              port: Port
              service_name: ServiceName
          retry_policy:
            To: RetryPolicy
            Type: Map
            Schema:
              grpc_retry_events: GrpcRetryEvents
              http_retry_events: HttpRetryEvents
              max_retries: MaxRetries
              per_retry_timeout:
                To: PerRetryTimeout
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
              tcp_retry_events: TcpRetryEvents
          timeout:
            To: Timeout
            Type: Map
            Schema:
              idle:
                To: Idle
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
              per_request:
                To: PerRequest
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
      http2_route:
        To: Http2Route
        Type: Map
        Schema:
          action:
            To: Action
            Type: Map
            Schema:
              weighted_target:
                To: WeightedTargets
                Type: List
                Schema:
                  port: Port
                  virtual_node: VirtualNode
                  weight: Weight
          match:
            To: Match
            Type: Map
            Schema:
              header:
                To: Headers
                Type: List
                Schema:
                  invert: Invert
                  match:
                    To: Match
                    Type: Map
                    Schema:
                      exact: Exact
                      prefix: Prefix
                      range:
                        To: Range
                        Type: Map
                        Schema:
                          end: End
                          start: Start
                      regex: Regex
                      suffix: Suffix
                  name: Name
              method: Method
              path:
                To: Path
                Type: Map
                Schema:
                  exact: Exact
                  regex: Regex
              port: Port
              prefix: Prefix
              query_parameter:
                To: QueryParameters
                Type: List
                Schema:
                  match:
                    To: Match
                    Type: Map
                    Schema:
                      exact: Exact
                  name: Name
              scheme: Scheme
          retry_policy:
            To: RetryPolicy
            Type: Map
            Schema:
              http_retry_events: HttpRetryEvents
              max_retries: MaxRetries
              per_retry_timeout:
                To: PerRetryTimeout
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
              tcp_retry_events: TcpRetryEvents
          timeout:
            To: Timeout
            Type: Map
            Schema:
              idle:
                To: Idle
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
              per_request:
                To: PerRequest
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
      http_route:
        To: HttpRoute
        Type: Map
        Schema:
          action:
            To: Action
            Type: Map
            Schema:
              weighted_target:
                To: WeightedTargets
                Type: List
                Schema:
                  port: Port
                  virtual_node: VirtualNode
                  weight: Weight
          match:
            To: Match
            Type: Map
            Schema:
              header:
                To: Headers
                Type: List
                Schema:
                  invert: Invert
                  match:
                    To: Match
                    Type: Map
                    Schema:
                      exact: Exact
                      prefix: Prefix
                      range:
                        To: Range
                        Type: Map
                        Schema:
                          end: End
                          start: Start
                      regex: Regex
                      suffix: Suffix
                  name: Name
              method: Method
              path:
                To: Path
                Type: Map
                Schema:
                  exact: Exact
                  regex: Regex
              port: Port
              prefix: Prefix
              query_parameter:
                To: QueryParameters
                Type: List
                Schema:
                  match:
                    To: Match
                    Type: Map
                    Schema:
                      exact: Exact
                  name: Name
              scheme: Scheme
          retry_policy:
            To: RetryPolicy
            Type: Map
            Schema:
              http_retry_events: HttpRetryEvents
              max_retries: MaxRetries
              per_retry_timeout:
                To: PerRetryTimeout
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
              tcp_retry_events: TcpRetryEvents
          timeout:
            To: Timeout
            Type: Map
            Schema:
              idle:
                To: Idle
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
              per_request:
                To: PerRequest
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
      priority: Priority
      tcp_route:
        To: TcpRoute
        Type: Map
        Schema:
          action:
            To: Action
            Type: Map
            Schema:
              weighted_target:
                To: WeightedTargets
                Type: List
                Schema:
                  port: Port
                  virtual_node: VirtualNode
                  weight: Weight
          match:
            To: Match
            Type: Map
            Schema:
              port: Port
          timeout:
            To: Timeout
            Type: Map
            Schema:
              idle:
                To: Idle
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
  tags: {To: Tags, Handler: tags_dict_to_list}
  virtual_router_name: VirtualRouterName
Attributes:
  arn: Arn
  id: {Value: 'att("Id")'}
  mesh_owner: MeshOwner
  resource_owner: ResourceOwner
# Unmapped: spec.grpc_route.match.prefix
