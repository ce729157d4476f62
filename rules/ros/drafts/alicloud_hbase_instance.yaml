Version: 1
Draft: true
ResourceType: {From: alicloud_hbase_instance, To: ALIYUN::HBase::Cluster}
Properties:
  cold_storage_size: {To: ColdStorageSize, Default: 0}
  core_instance_type: CoreInstanceType
  deletion_protection: {To: DeletionProtection, Default: true}
  engine: {To: Engine, Default: hbase}
  engine_version: EngineVersion
  master_instance_type: MasterInstanceType
  name: ClusterName
  pay_type: {To: PayType, Default: PostPaid}
  vpc_id: VpcId
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  id: ClusterId
# Unmapped: account, auto_renew, core_disk_size, core_disk_type, core_instance_quantity, duration, immediate_delete_flag, ip_white, maintain_end_time, maintain_start_time, password, security_groups, tags
