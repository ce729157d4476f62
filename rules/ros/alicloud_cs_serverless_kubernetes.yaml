Version: 1
ResourceType: {From: alicloud_cs_serverless_kubernetes, To: ALIYUN::CS::ASKCluster}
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
  version: KubernetesVersion
  # The service makes a basic cluster when the provider names no edition. ROS would ask for a professional one.
  cluster_spec: {To: ClusterSpec, Default: ack.standard}
  vpc_id: VpcId
  vswitch_ids: VSwitchIds
  vswitch_id: VSwitchIds.0
  zone_id: ZoneId
  new_nat_gateway: {To: SnatEntry, Default: true}
  endpoint_public_access_enabled: {To: EndpointPublicAccess, Default: false}
  private_zone: PrivateZone
  service_discovery_types: ServiceDiscoveryTypes
  time_zone: TimeZone
  addons: {To: Addons, Type: List, Schema: {name: Name, config: Config, disabled: Disabled}}
  delete_options: {To: DeleteOptions, Type: List, Schema: {resource_type: ResourceType, delete_mode: DeleteMode}}
  retain_resources: {OnDelete: 'ROS cannot keep the listed resources when it deletes the cluster; keep them by kind with delete_options, or keep the whole cluster'}
  maintenance_window: {To: MaintenanceWindow, Type: Map, Schema: {enable: {To: Enable, Default: false}, maintenance_time: MaintenanceTime, duration: Duration, weekly_period: WeeklyPeriod}}
  enable_rrsa: {Only: [false], Harmless: RRSA is off unless asked}
Let:
  # Unlike the other kinds of cluster, this one has no default prefix.
  cluster_name: 'first(self.name, unique_name(given(self.name_prefix) ? self.name_prefix : ""))'
Set:
  Name: cluster_name
Checks:
  - When: '!given(self.logging_type)'
    Code: differs
    Warning: Terraform asks for SLS logging by default and ROS has no such setting; list the logging add-on in addons if you need it
Attributes:
  id: ClusterId
  name: {Value: cluster_name}
Checked: source
