Version: 1
Draft: true
ResourceType: {From: aws_odb_cloud_vm_cluster, To: AWS::ODB::CloudVmCluster}
Properties:
  cloud_exadata_infrastructure_id: CloudExadataInfrastructureId
  cluster_name: ClusterName
  cpu_core_count: CpuCoreCount
  data_collection_options:
    To: DataCollectionOptions
    Type: Map
    Schema:
      is_diagnostics_events_enabled: IsDiagnosticsEventsEnabled
      is_health_monitoring_enabled: IsHealthMonitoringEnabled
      is_incident_logs_enabled: IsIncidentLogsEnabled
  data_storage_size_in_tbs: DataStorageSizeInTBs
  db_node_storage_size_in_gbs: DbNodeStorageSizeInGBs
  db_servers: DbServers
  display_name: DisplayName
  gi_version: GiVersion
  is_local_backup_enabled: IsLocalBackupEnabled
  is_sparse_diskgroup_enabled: IsSparseDiskgroupEnabled
  license_model: LicenseModel
  memory_size_in_gbs: MemorySizeInGBs
  odb_network_id: OdbNetworkId
  scan_listener_port_tcp: ScanListenerPortTcp
  ssh_public_keys: SshPublicKeys
  tags: {To: Tags, Handler: tags_dict_to_list}
  timezone: TimeZone
Attributes:
  arn: CloudVmClusterArn
  compute_model: ComputeModel
  disk_redundancy: DiskRedundancy
  domain: Domain
  listener_port: ListenerPort
  node_count: NodeCount
  oci_resource_anchor_name: OciResourceAnchorName
  oci_url: OciUrl
  ocid: Ocid
  scan_dns_name: ScanDnsName
  scan_ip_ids: ScanIpIds
  shape: Shape
  storage_size_in_gbs: StorageSizeInGBs
  vip_ids: VipIds
# Unmapped: cloud_exadata_infrastructure_arn, hostname_prefix, odb_network_arn
