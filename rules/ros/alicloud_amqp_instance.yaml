Version: 1
ResourceType: {From: alicloud_amqp_instance, To: ALIYUN::AMQP::Instance}
Properties:
  instance_name: InstanceName
  max_tps: MaxTps
  max_eip_tps: {To: MaxEipTps, When: 'self.support_eip == true'}
  queue_capacity: QueueCapacity
  storage_size: {To: StorageSize, When: 'self.instance_type == "vip"'}
  support_eip: SupportEip
  support_tracing: SupportTracing
  period: Period
  period_cycle: PeriodUnit
  instance_type: {To: InstanceType, Only: [professional, enterprise, vip]}
  payment_type: {To: PayType, Only: [Subscription]}
  tracing_storage_time: {To: TracingStorageTime, Value: 'value > 0 ? value : null'}
  renewal_status: {Only: [ManualRenewal], Harmless: a new instance is not renewed unless asked}
  modify_type: {Harmless: it only steers later changes}
Attributes:
  id: InstanceId
Checked: source
