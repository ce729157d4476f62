Version: 1
ResourceType: {From: alicloud_cs_kubernetes, To: ALIYUN::CS::KubernetesCluster}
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
  # The provider sends pod_vswitch_ids in its place.
  pod_cidr: {To: ContainerCidr, When: '!given(self.pod_vswitch_ids)'}
  node_cidr_mask: {To: NodeCidrMask, Default: 24}
  is_enterprise_security_group: IsEnterpriseSecurityGroup
  skip_set_certificate_authority: {Harmless: it only keeps the credentials out of Terraform's state}
  version: KubernetesVersion
  master_vswitch_ids: MasterVSwitchIds
  master_instance_types: MasterInstanceTypes
  master_disk_category: {To: MasterSystemDiskCategory, Default: cloud_efficiency}
  master_disk_size: {To: MasterSystemDiskSize, Default: 40}
  master_disk_performance_level: {To: MasterSystemDiskPerformanceLevel, When: 'self.master_disk_category == "cloud_essd"'}
  master_disk_snapshot_policy_id: MasterSystemDiskSnapshotPolicyId
  pod_vswitch_ids: PodVswitchIds
  proxy_mode: {To: ProxyMode, Default: ipvs}
  load_balancer_spec: LoadBalancerSpec
  key_name: KeyPair
  enable_ssh: {Default: false, Harmless: the provider does not send it}
  install_cloud_monitor: {To: CloudMonitorFlags, Default: true}
  os_type: {To: OsType, Default: Linux}
  platform: Platform
  node_name_mode: NodeNameMode
  timezone: TimeZone
  password: {To: LoginPassword, Secret: true}
  runtime: {To: Runtime, Value: '{Name = lookup(value, "name", null), Version = lookup(value, "version", null)}'}
  addons: {To: Addons, Type: List, Schema: {name: Name, config: Config, disabled: Disabled}}
  delete_options: {To: DeleteOptions, Type: List, Schema: {resource_type: ResourceType, delete_mode: DeleteMode}}
  retain_resources: {OnDelete: 'ROS cannot keep the listed resources when it deletes the cluster; keep them by kind with delete_options, or keep the whole cluster'}
  master_instance_charge_type: {Default: PostPaid, Only: [PostPaid], Harmless: masters are billed by use unless asked}
  # The provider drops the terms of a subscription for masters that are billed by use.
  master_period: {When: self.master_instance_charge_type != "PostPaid"}
  master_period_unit: {When: self.master_instance_charge_type != "PostPaid"}
  master_auto_renew: {When: self.master_instance_charge_type != "PostPaid"}
  master_auto_renew_period: {When: self.master_instance_charge_type != "PostPaid"}
  cluster_domain: {Default: cluster.local, Only: [cluster.local], Harmless: it is the default domain}
  worker_number: {Unsupported: the provider no longer creates workers here; use alicloud_cs_kubernetes_node_pool}
  worker_instance_types: {Unsupported: the provider no longer creates workers here; use alicloud_cs_kubernetes_node_pool}
  worker_vswitch_ids: {Unsupported: the provider no longer creates workers here; use alicloud_cs_kubernetes_node_pool}
  user_ca: {Unsupported: Terraform reads it from a local file}
Let:
  vswitch: self.master_vswitch_ids[0]
  vpc: 'given(vswitch) ? first(peer(vswitch, "vpc_id"), att_of("VSwitch", "VpcId")) : null'
# ROS would add three workers. The provider never opens SSH to the internet.
Constants: {NumOfNodes: 0, SshFlags: false}
Set:
  Name: first(self.name, unique_name(self.name_prefix))
  VpcId: vpc
  MasterCount: length(self.master_vswitch_ids)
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
