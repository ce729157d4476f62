Version: 1
Draft: true
ResourceType: {From: aws_odb_cloud_exadata_infrastructure, To: AWS::ODB::CloudExadataInfrastructure}
Properties:
  availability_zone: AvailabilityZone
  availability_zone_id: AvailabilityZoneId
  compute_count: ComputeCount
  customer_contacts_to_send_to_oci:
    To: CustomerContactsToSendToOCI
    Type: List
    Schema:
      email: Email
  database_server_type: DatabaseServerType
  display_name: DisplayName
  maintenance_window:
    To: MaintenanceWindow
    Type: Map
    Schema:
      custom_action_timeout_in_mins: CustomActionTimeoutInMins
      hours_of_day: HoursOfDay
      is_custom_action_timeout_enabled: IsCustomActionTimeoutEnabled
      lead_time_in_weeks: LeadTimeInWeeks
      patching_mode: PatchingMode
      preference: Preference
      weeks_of_month: WeeksOfMonth
  shape: Shape
  storage_count: StorageCount
  storage_server_type: StorageServerType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  activated_storage_count: ActivatedStorageCount
  additional_storage_count: AdditionalStorageCount
  arn: CloudExadataInfrastructureArn
  available_storage_size_in_gbs: AvailableStorageSizeInGBs
  compute_model: ComputeModel
  cpu_count: CpuCount
  data_storage_size_in_tbs: DataStorageSizeInTBs
  db_node_storage_size_in_gbs: DbNodeStorageSizeInGBs
  db_server_version: DbServerVersion
  max_cpu_count: MaxCpuCount
  max_data_storage_in_tbs: MaxDataStorageInTBs
  max_db_node_storage_size_in_gbs: MaxDbNodeStorageSizeInGBs
  max_memory_in_gbs: MaxMemoryInGBs
  memory_size_in_gbs: MemorySizeInGBs
  oci_resource_anchor_name: OciResourceAnchorName
  oci_url: OciUrl
  ocid: Ocid
  storage_server_version: StorageServerVersion
  total_storage_size_in_gbs: TotalStorageSizeInGBs
# Unmapped: maintenance_window.days_of_week, maintenance_window.months
