Version: 1
Draft: true
ResourceType: {From: alicloud_cs_serverless_kubernetes, To: ALIYUN::CS::ServerlessKubernetesCluster}
Properties:
  addons:
    To: Addons
    Type: List
    Schema:
      config: Config
      disabled: {To: Disabled, Default: false}
      name: Name
  endpoint_public_access_enabled: {To: EndpointPublicAccess, Default: false}
  name: Name
  private_zone: PrivateZone
  resource_group_id: ResourceGroupId
  security_group_id: SecurityGroupId
  service_cidr: ServiceCidr
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
  vswitch_id: VSwitchId
  vswitch_ids: VSwitchIds
  zone_id: ZoneId
Attributes:
  id: ClusterId
# Unmapped: addons.version, client_cert, client_key, cluster_ca_cert, cluster_spec, create_v2_cluster, custom_san, delete_options, deletion_protection, disable_encryption, enable_rrsa, encryption_provider_key, force_update, kube_config, load_balancer_spec, logging_type, maintenance_window, name_prefix, new_nat_gateway, operation_policy, retain_resources, service_discovery_types, sls_project_name, time_zone, version
