Version: 1
Draft: true
ResourceType: {From: alicloud_amqp_instance, To: ALIYUN::AMQP::Instance}
Properties:
  instance_name: InstanceName
  instance_type: InstanceType
  max_eip_tps: MaxEipTps
  max_tps: MaxTps
  queue_capacity: QueueCapacity
  storage_size: StorageSize
  support_eip: SupportEip
  support_tracing: SupportTracing
  tracing_storage_time: TracingStorageTime
Attributes:
  id: InstanceId
# Unmapped: auth_model, auto_renew, edition, encrypted_instance, kms_key_id, listener_mode, max_connections, modify_type, payment_type, period, period_cycle, provisioned_capacity, renewal_duration, renewal_duration_unit, renewal_status, security_group_id, serverless_charge_type, serverless_switch, tags, vpc_id, vswitch_ids
