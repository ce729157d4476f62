Version: 1
ResourceType: {From: alicloud_cs_edge_kubernetes, To: ALIYUN::CS::ManagedEdgeKubernetesCluster}
Properties:
  deletion_protection: {To: DeletionProtection, Default: false}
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
  cluster_spec: ClusterSpec
  proxy_mode: {To: ProxyMode, Default: ipvs}
  worker_vswitch_ids: VSwitchIds
  worker_number: NumOfNodes
  worker_instance_types: WorkerInstanceTypes
  worker_disk_category: {To: WorkerSystemDiskCategory, Default: cloud_efficiency}
  worker_disk_size: {To: WorkerSystemDiskSize, Default: 40}
  key_name: KeyPair
  install_cloud_monitor: {To: CloudMonitorFlags, Default: true}
  password: {To: LoginPassword, Secret: true}
  addons: {To: Addons, Type: List, Schema: {name: Name, config: Config, disabled: Disabled}}
  worker_data_disks: {To: WorkerDataDisks, Type: List, Schema: {category: Category, size: Size, encrypted: {Only: ["false"], Harmless: a disk is not encrypted unless asked}}}
  retain_resources: {OnDelete: ROS cannot keep the listed resources when it deletes the cluster; keep the whole cluster and delete it by hand}
  worker_instance_charge_type: {Default: PostPaid, Only: [PostPaid], Harmless: workers are billed by use unless asked}
Let:
  vswitch: self.worker_vswitch_ids[0]
  vpc: 'given(vswitch) ? first(peer(vswitch, "vpc_id"), att_of("VSwitch", "VpcId")) : null'
Set:
  Name: first(self.name, unique_name(self.name_prefix))
  VpcId: vpc
  WorkerDataDisk: given(self.worker_data_disks)
Resources:
  VSwitch:
    Type: DATASOURCE::VPC::VSwitch
    When: given(vswitch) && !given(peer(vswitch, "vpc_id"))
    Set: {VSwitchId: vswitch}
Checks:
  - When: '!given(self.pod_cidr)'
    Code: differs
    Warning: Terraform asks for no pod network, and ROS then asks for 172.16.0.0/16; set pod_cidr
Attributes:
  id: ClusterId
  worker_ram_role_name: WorkerRamRoleName
  name: {Value: 'first(self.name, unique_name(self.name_prefix))'}
  vpc_id: {Value: 'vpc'}
Checked: source
