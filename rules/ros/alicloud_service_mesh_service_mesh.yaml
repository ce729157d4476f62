Version: 1
ResourceType: {From: alicloud_service_mesh_service_mesh, To: ALIYUN::ASM::ServiceMesh}
Properties:
  service_mesh_name: Name
  version: IstioVersion
  edition: Edition
  cluster_spec: ClusterSpec
  customized_prometheus: CustomizedPrometheus
  prometheus_url: PrometheusUrl
  force: {OnDelete: 'the stack may not delete a mesh that is in use; remove its clusters first'}
  cluster_ids: {Unsupported: ROS cannot add clusters to a mesh here; add them after deployment}
  network: {Type: Map, Schema: {vpc_id: VpcId, vswitche_list: VSwitches}}
  load_balancer: {Type: Map, Schema: {api_server_public_eip: {To: ApiServerPublicEip, Default: false}, pilot_public_eip: {Only: [false], Harmless: Pilot has no public address unless asked}}}
  extra_configuration: {Type: Map, Schema: {cr_aggregation_enabled: CRAggregationEnabled}}
  mesh_config:
    Type: Map
    Schema:
      customized_zipkin: CustomizedZipkin
      outbound_traffic_policy: OutboundTrafficPolicy
      telemetry: Telemetry
      tracing: Tracing
      enable_locality_lb: LocalityLoadBalancing
      include_ip_ranges: IncludeIPRanges
      access_log: {Type: Map, Schema: {enabled: AccessLogEnabled, project: AccessLogProject}}
      audit: {Type: Map, Schema: {enabled: EnableAudit, project: AuditProject}}
      control_plane_log: {Type: Map, Schema: {enabled: ControlPlaneLogEnabled, project: ControlPlaneLogProject}}
      kiali: {Type: Map, Schema: {enabled: KialiEnabled}}
      pilot: {Type: Map, Schema: {trace_sampling: TraceSampling, http10_enabled: {Only: [false], Harmless: HTTP 1.0 is off unless asked}}}
      proxy:
        To: Proxy
        Type: Map
        Schema: {cluster_domain: ClusterDomain, limit_cpu: ProxyLimitCPU, limit_memory: ProxyLimitMemory, request_cpu: ProxyRequestCPU, request_memory: ProxyRequestMemory}
Attributes:
  id: ServiceMeshId
