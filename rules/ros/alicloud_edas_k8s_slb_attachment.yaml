Version: 1
ResourceType: {From: alicloud_edas_k8s_slb_attachment, To: ALIYUN::EDAS::K8sSlbBinding}
Let:
  cluster: peer(self.app_id, "cluster_id")
Properties:
  app_id: AppId
  slb_configs:
    Type: Map
    Schema:
      type: Type
      scheduler: Scheduler
      specification: Specification
      slb_id: LoadBalancerId
      port_mappings:
        To: ServicePortInfos
        Type: List
        Schema:
          cert_id: CertId
          loadbalancer_protocol: {To: LoadBalancerProtocol, Only: [TCP, HTTPS]}
          service_port: {Type: Map, Schema: {port: Port, target_port: TargetPort, protocol: {Only: [TCP], Harmless: ROS forwards TCP}}}
Set:
  ClusterId: 'given(cluster) ? cluster : unsupported("ROS needs the cluster, and the application is not in the stack")'
Attributes:
  id: AppId
