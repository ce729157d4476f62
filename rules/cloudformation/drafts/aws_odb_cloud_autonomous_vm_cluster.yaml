Version: 1
Draft: true
ResourceType: {From: aws_odb_cloud_autonomous_vm_cluster, To: AWS::ODB::CloudAutonomousVmCluster}
Properties:
  autonomous_data_storage_size_in_tbs: AutonomousDataStorageSizeInTBs
  cloud_exadata_infrastructure_id: CloudExadataInfrastructureId
  cpu_core_count_per_node: CpuCoreCountPerNode
  db_servers: DbServers
  description: Description
  display_name: DisplayName
  is_mtls_enabled_vm_cluster: IsMtlsEnabledVmCluster
  license_model: LicenseModel
  maintenance_window:
    To: MaintenanceWindow
    Type: Map
    Schema:
      hours_of_day: HoursOfDay
      lead_time_in_weeks: LeadTimeInWeeks
      preference: Preference
      weeks_of_month: WeeksOfMonth
  memory_per_oracle_compute_unit_in_gbs: MemoryPerOracleComputeUnitInGBs
  odb_network_id: OdbNetworkId
  scan_listener_port_non_tls: ScanListenerPortNonTls
  scan_listener_port_tls: ScanListenerPortTls
  tags: {To: Tags, Handler: tags_dict_to_list}
  time_zone: TimeZone
  total_container_databases: TotalContainerDatabases
Attributes:
  arn: CloudAutonomousVmClusterArn
  autonomous_data_storage_percentage: AutonomousDataStoragePercentage
  available_autonomous_data_storage_size_in_tbs: AvailableAutonomousDataStorageSizeInTBs
  available_container_databases: AvailableContainerDatabases
  available_cpus: AvailableCpus
  compute_model: ComputeModel
  cpu_core_count: CpuCoreCount
  cpu_percentage: CpuPercentage
  data_storage_size_in_gbs: DataStorageSizeInGBs
  data_storage_size_in_tbs: DataStorageSizeInTBs
  domain: Domain
  exadata_storage_in_tbs_lowest_scaled_value: ExadataStorageInTBsLowestScaledValue
  hostname: Hostname
  max_acds_lowest_scaled_value: MaxAcdsLowestScaledValue
  memory_size_in_gbs: MemorySizeInGBs
  node_count: NodeCount
  non_provisionable_autonomous_container_databases: NonProvisionableAutonomousContainerDatabases
  oci_resource_anchor_name: OciResourceAnchorName
  oci_url: OciUrl
  ocid: Ocid
  provisionable_autonomous_container_databases: ProvisionableAutonomousContainerDatabases
  provisioned_autonomous_container_databases: ProvisionedAutonomousContainerDatabases
  provisioned_cpus: ProvisionedCpus
  reclaimable_cpus: ReclaimableCpus
  reserved_cpus: ReservedCpus
  shape: Shape
# Unmapped: cloud_exadata_infrastructure_arn, maintenance_window.days_of_week, maintenance_window.months, odb_network_arn
