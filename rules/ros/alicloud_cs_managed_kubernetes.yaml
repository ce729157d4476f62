Version: 1
ResourceType: {From: alicloud_cs_managed_kubernetes, To: ALIYUN::CS::ManagedKubernetesCluster}
Properties:
  deletion_protection: {To: DeletionProtection, Default: false}
  security_group_id: SecurityGroupId
  service_cidr: ServiceCidr
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  kube_config: {Harmless: it only names a local file, Warning: the file is not written; fetch the cluster's credentials after deployment}
  client_cert: {Harmless: it only names a local file, Warning: the file is not written; fetch the cluster's credentials after deployment}
  client_key: {Harmless: it only names a local file, Warning: the file is not written; fetch the cluster's credentials after deployment}
  cluster_ca_cert: {Harmless: it only names a local file, Warning: the file is not written; fetch the cluster's credentials after deployment}
  name_prefix: {Default: Terraform-Creation}
  new_nat_gateway: {To: SnatEntry, Default: true}
  slb_internet_enabled: {To: EndpointPublicAccess, Default: true}
  pod_cidr: ContainerCidr
  node_cidr_mask: {To: NodeCidrMask, Default: 24}
  is_enterprise_security_group: IsEnterpriseSecurityGroup
  skip_set_certificate_authority: {Harmless: it only keeps the credentials out of Terraform's state}
  version: KubernetesVersion
  cluster_spec: ClusterSpec
  vswitch_ids: VSwitchIds
  worker_vswitch_ids: VSwitchIds
  zone_ids: ZoneIds
  pod_vswitch_ids: PodVswitchIds
  proxy_mode: {To: ProxyMode, Default: ipvs}
  load_balancer_spec: LoadBalancerSpec
  encryption_provider_key: EncryptionProviderKey
  control_plane_log_components: ControlPlaneLogComponents
  control_plane_log_project: ControlPlaneLogProject
  control_plane_log_ttl: ControlPlaneLogTtl
  addons: {To: Addons, Type: List, Schema: {name: Name, config: Config, version: Version, disabled: Disabled}}
  delete_options: {To: DeleteOptions, Type: List, Schema: {resource_type: ResourceType, delete_mode: DeleteMode}}
  retain_resources: {OnDelete: 'ROS cannot keep the listed resources when it deletes the cluster; keep them by kind with delete_options, or keep the whole cluster'}
  maintenance_window: {To: MaintenanceWindow, Type: Map, Schema: {enable: {To: Enable, Default: false}, maintenance_time: MaintenanceTime, duration: Duration, weekly_period: WeeklyPeriod}}
  cluster_domain: {Default: cluster.local, Only: [cluster.local], Harmless: it is the default domain}
  enable_rrsa: {Only: [false], Harmless: RRSA is off unless asked}
  ip_stack: {Only: [ipv4], Harmless: a cluster is IPv4 unless asked}
  profile: {Only: [Default], Harmless: it is the default profile}
  worker_number: {Unsupported: the provider no longer creates workers here; use alicloud_cs_kubernetes_node_pool}
  worker_instance_types: {Unsupported: the provider no longer creates workers here; use alicloud_cs_kubernetes_node_pool}
Let:
  vswitch: try(first(self.vswitch_ids, self.worker_vswitch_ids)[0], null)
  vpc: 'given(vswitch) ? first(peer(vswitch, "vpc_id"), att_of("VSwitch", "VpcId")) : null'
# ROS would add three workers.
Constants: {NumOfNodes: 0}
Set:
  Name: first(self.name, unique_name(self.name_prefix))
  VpcId: vpc
  ControlPlaneLogTtl: 'given(self.control_plane_log_components) && !given(self.control_plane_log_ttl) ? "30" : null'
Resources:
  VSwitch:
    Type: DATASOURCE::VPC::VSwitch
    When: given(vswitch) && !given(peer(vswitch, "vpc_id"))
    Set: {VSwitchId: vswitch}
Checks:
  - When: '!given(self.pod_cidr) && !given(self.pod_vswitch_ids)'
    Code: differs
    Warning: Terraform asks for no pod network, and ROS then asks for 172.16.0.0/16; set pod_cidr
Attributes:
  id: ClusterId
  worker_ram_role_name: WorkerRamRoleName
  slb_id: APIServerSLBId
  name: {Value: 'first(self.name, unique_name(self.name_prefix))'}
  vpc_id: {Value: 'vpc'}
Checked: source
