Version: 1
Draft: true
ResourceType: {From: alicloud_rocketmq_instance, To: ALIYUN::ROCKETMQ5::Instance}
Properties:
  auto_renew: AutoRenew
  auto_renew_period: AutoRenewPeriod
  instance_name: InstanceName
  payment_type: PaymentType
  period: Period
  period_unit: PeriodUnit
  product_info:
    To: ProductInfo
    Type: Map
    Schema:
      auto_scaling: AutoScaling
      message_retention_time: MessageRetentionTime
      msg_process_spec: MsgProcessSpec
      send_receive_ratio: SendReceiveRatio
  remark: Remark
  resource_group_id: ResourceGroupId
  series_code: SeriesCode
  sub_series_code: SubSeriesCode
Attributes:
  id: InstanceId
# Unmapped: acl_info, auto_renew_period_unit, commodity_code, ip_whitelists, network_info, product_info.storage_encryption, product_info.storage_secret_key, product_info.trace_on, service_code, software, tags
