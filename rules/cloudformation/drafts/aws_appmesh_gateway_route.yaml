Version: 1
Draft: true
ResourceType: {From: aws_appmesh_gateway_route, To: AWS::AppMesh::GatewayRoute}
Properties:
  mesh_name: MeshName
  mesh_owner: MeshOwner
  name: GatewayRouteName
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
              target:
                To: Target
                Type: Map
                Schema:
                  port: Port
                  virtual_service:
                    To: VirtualService
                    Type: Map
                    Schema:
                      virtual_service_name: VirtualServiceName
          match:
            To: Match
            Type: Map
            Schema:
              port: Port
              service_name: ServiceName
      http2_route:
        To: Http2Route
        Type: Map
        Schema:
          action:
            To: Action
            Type: Map
            Schema:
              rewrite:
                To: Rewrite
                Type: Map
                Schema:
                  hostname:
                    To: Hostname
                    Type: Map
                    Schema:
                      default_target_hostname: DefaultTargetHostname
                  path:
                    To: Path
                    Type: Map
                    Schema:
                      exact: Exact
                  prefix:
                    To: Prefix
                    Type: Map
                    Schema:
                      default_prefix: DefaultPrefix
                      value: Value
              target:
                To: Target
                Type: Map
                Schema:
                  port: Port
                  virtual_service:
                    To: VirtualService
                    Type: Map
                    Schema:
                      virtual_service_name: VirtualServiceName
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
              hostname:
                To: Hostname
                Type: Map
                Schema:
                  exact: Exact
                  suffix: Suffix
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
      http_route:
        To: HttpRoute
        Type: Map
        Schema:
          action:
            To: Action
            Type: Map
            Schema:
              rewrite:
                To: Rewrite
                Type: Map
                Schema:
                  hostname:
                    To: Hostname
                    Type: Map
                    Schema:
                      default_target_hostname: DefaultTargetHostname
                  path:
                    To: Path
                    Type: Map
                    Schema:
                      exact: Exact
                  prefix:
                    To: Prefix
                    Type: Map
                    Schema:
                      default_prefix: DefaultPrefix
                      value: Value
              target:
                To: Target
                Type: Map
                Schema:
                  port: Port
                  virtual_service:
                    To: VirtualService
                    Type: Map
                    Schema:
                      virtual_service_name: VirtualServiceName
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
              hostname:
                To: Hostname
                Type: Map
                Schema:
                  exact: Exact
                  suffix: Suffix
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
      priority: Priority
  tags: {To: Tags, Handler: tags_dict_to_list}
  virtual_gateway_name: VirtualGatewayName
Attributes:
  arn: Arn
  id: {Value: 'att("Id")'}
  mesh_owner: MeshOwner
  resource_owner: ResourceOwner
