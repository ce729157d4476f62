Version: 1
Draft: true
ResourceType: {From: alicloud_lindorm_instance, To: ALIYUN::Lindorm::Instance}
Properties:
  cold_storage: ColdStorage
  core_spec: CoreSpec
  disk_category: DiskCategory
  instance_name: InstanceName
  instance_storage: InstanceStorage
  resource_group_id: ResourceGroupId
  vpc_id: VpcId
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  id: InstanceId
# Unmapped: arbiter_vswitch_id, arbiter_zone_id, arch_version, auto_renew, auto_renew_period, core_num, core_single_storage, deletion_proection, duration, file_engine_node_count, file_engine_specification, group_name, ip_white_list, log_disk_category, log_num, log_single_storage, log_spec, lts_node_count, lts_node_specification, multi_zone_combination, payment_type, phoenix_node_count, phoenix_node_specification, pricing_cycle, primary_vswitch_id, primary_zone_id, search_engine_node_count, search_engine_specification, standby_vswitch_id, standby_zone_id, stream_engine_node_count, stream_engine_specification, table_engine_node_count, table_engine_specification, tags, time_series_engine_node_count, time_series_engine_specification, time_serires_engine_specification, upgrade_type
