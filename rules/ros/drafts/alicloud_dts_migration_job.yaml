Version: 1
Draft: true
ResourceType: {From: alicloud_dts_migration_job, To: ALIYUN::DTS::MigrationJob2}
Properties:
  checkpoint: Checkpoint
  data_initialization: DataInitialization
  data_synchronization: DataSynchronization
  db_list: DbList
  dts_instance_id: DtsInstanceId
  dts_job_name: DtsJobName
  status: Status
  structure_initialization: StructureInitialization
Attributes:
  dts_job_name: DtsJobName
# Unmapped: dest_primary_vswitch_id, dest_secondary_vswitch_id, destination_endpoint_database_name, destination_endpoint_engine_name, destination_endpoint_instance_id, destination_endpoint_instance_type, destination_endpoint_ip, destination_endpoint_oracle_sid, destination_endpoint_password, destination_endpoint_port, destination_endpoint_region, destination_endpoint_ssl, destination_endpoint_user_name, instance_class, source_endpoint_database_name, source_endpoint_engine_name, source_endpoint_instance_id, source_endpoint_instance_type, source_endpoint_ip, source_endpoint_oracle_sid, source_endpoint_owner_id, source_endpoint_password, source_endpoint_port, source_endpoint_region, source_endpoint_role, source_endpoint_ssl, source_endpoint_user_name, src_primary_vswitch_id, src_secondary_vswitch_id
