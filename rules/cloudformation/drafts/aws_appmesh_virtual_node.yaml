Version: 1
Draft: true
ResourceType: {From: aws_appmesh_virtual_node, To: AWS::AppMesh::VirtualNode}
Properties:
  mesh_name: MeshName
  mesh_owner: MeshOwner
  name: VirtualNodeName
  spec:
    To: Spec
    Type: Map
    Schema:
      backend:
        To: Backends
        Type: List
        Schema:
          virtual_service:
            To: VirtualService
            Type: Map
            Schema:
              client_policy:
                To: ClientPolicy
                Type: Map
                Schema:
                  tls:
                    To: TLS
                    Type: Map
                    Schema:
                      certificate:
                        To: Certificate
                        Type: Map
                        Schema:
                          file:
                            To: File
                            Type: Map
                            Schema:
                              certificate_chain: CertificateChain
                              private_key: {To: PrivateKey, Secret: true}
                          sds:
                            To: SDS
                            Type: Map
                            Schema:
                              secret_name: SecretName
                      enforce: Enforce
                      ports: Ports
                      validation:
                        To: Validation
                        Type: Map
                        Schema:
                          subject_alternative_names:
                            To: SubjectAlternativeNames
                            Type: Map
                            Schema:
                              match:
                                To: Match
                                Type: Map
                                Schema:
                                  exact: Exact
                          trust:
                            To: Trust
                            Type: Map
                            Schema:
                              acm:
                                To: ACM
                                Type: Map
                                Schema:
                                  certificate_authority_arns: CertificateAuthorityArns
                              file:
                                To: File
                                Type: Map
                                Schema:
                                  certificate_chain: CertificateChain
                              sds:
                                To: SDS
                                Type: Map
                                Schema:
                                  secret_name: SecretName
              virtual_service_name: VirtualServiceName
      backend_defaults:
        To: BackendDefaults
        Type: Map
        Schema:
          client_policy:
            To: ClientPolicy
            Type: Map
            Schema:
              tls:
                To: TLS
                Type: Map
                Schema:
                  certificate:
                    To: Certificate
                    Type: Map
                    Schema:
                      file:
                        To: File
                        Type: Map
                        Schema:
                          certificate_chain: CertificateChain
                          private_key: {To: PrivateKey, Secret: true}
                      sds:
                        To: SDS
                        Type: Map
                        Schema:
                          secret_name: SecretName
                  enforce: Enforce
                  ports: Ports
                  validation:
                    To: Validation
                    Type: Map
                    Schema:
                      subject_alternative_names:
                        To: SubjectAlternativeNames
                        Type: Map
                        Schema:
                          match:
                            To: Match
                            Type: Map
                            Schema:
                              exact: Exact
                      trust:
                        To: Trust
                        Type: Map
                        Schema:
                          acm:
                            To: ACM
                            Type: Map
                            Schema:
                              certificate_authority_arns: CertificateAuthorityArns
                          file:
                            To: File
                            Type: Map
                            Schema:
                              certificate_chain: CertificateChain
                          sds:
                            To: SDS
                            Type: Map
                            Schema:
                              secret_name: SecretName
      listener:
        To: Listeners
        Type: List
        Schema:
          connection_pool:
            To: ConnectionPool
            Type: Map
            Schema:
              grpc:
                To: GRPC
                Type: Map
                Schema:
                  max_requests: MaxRequests
              http:
                To: HTTP
                Type: Map
                Schema:
                  max_connections: MaxConnections
                  max_pending_requests: MaxPendingRequests
              http2:
                To: HTTP2
                Type: Map
                Schema:
                  max_requests: MaxRequests
              tcp:
                To: TCP
                Type: Map
                Schema:
                  max_connections: MaxConnections
          health_check:
            To: HealthCheck
            Type: Map
            Schema:
              healthy_threshold: HealthyThreshold
              interval_millis: IntervalMillis
              path: Path
              port: Port
              protocol: Protocol
              timeout_millis: TimeoutMillis
              unhealthy_threshold: UnhealthyThreshold
          outlier_detection:
            To: OutlierDetection
            Type: Map
            Schema:
              base_ejection_duration:
                To: BaseEjectionDuration
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
              interval:
                To: Interval
                Type: Map
                Schema:
                  unit: Unit
                  value: Value
              max_ejection_percent: MaxEjectionPercent
              max_server_errors: MaxServerErrors
          port_mapping:
            To: PortMapping
            Type: Map
            Schema:
              port: Port
              protocol: Protocol
          timeout:
            To: Timeout
            Type: Map
            Schema:
              grpc:
                To: GRPC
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
              http:
                To: HTTP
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
              http2:
                To: HTTP2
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
              tcp:
                To: TCP
                Type: Map
                Schema:
                  idle:
                    To: Idle
                    Type: Map
                    Schema:
                      unit: Unit
                      value: Value
          tls:
            To: TLS
            Type: Map
            Schema:
              certificate:
                To: Certificate
                Type: Map
                Schema:
                  acm:
                    To: ACM
                    Type: Map
                    Schema:
                      certificate_arn: CertificateArn
                  file:
                    To: File
                    Type: Map
                    Schema:
                      certificate_chain: CertificateChain
                      private_key: {To: PrivateKey, Secret: true}
                  sds:
                    To: SDS
                    Type: Map
                    Schema:
                      secret_name: SecretName
              mode: Mode
              validation:
                To: Validation
                Type: Map
                Schema:
                  subject_alternative_names:
                    To: SubjectAlternativeNames
                    Type: Map
                    Schema:
                      match:
                        To: Match
                        Type: Map
                        Schema:
                          exact: Exact
                  trust:
                    To: Trust
                    Type: Map
                    Schema:
                      file:
                        To: File
                        Type: Map
                        Schema:
                          certificate_chain: CertificateChain
                      sds:
                        To: SDS
                        Type: Map
                        Schema:
                          secret_name: SecretName
      logging:
        To: Logging
        Type: Map
        Schema:
          access_log:
            To: AccessLog
            Type: Map
            Schema:
              file:
                To: File
                Type: Map
                Schema:
                  format:
                    To: Format
                    Type: Map
                    Schema:
                      json:
                        To: Json
                        Type: List
                        Schema:
                          key: Key
                          value: Value
                      text: Text
                  path: Path
      service_discovery:
        To: ServiceDiscovery
        Type: Map
        Schema:
          aws_cloud_map:
            To: AWSCloudMap
            Type: Map
            Schema:
              attributes: {To: Attributes, Handler: tags_dict_to_list}
              namespace_name: NamespaceName
              service_name: ServiceName
          dns:
            To: DNS
            Type: Map
            Schema:
              hostname: Hostname
              ip_preference: IpPreference
              response_type: ResponseType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: 'att("Id")'}
  mesh_owner: MeshOwner
  resource_owner: ResourceOwner
