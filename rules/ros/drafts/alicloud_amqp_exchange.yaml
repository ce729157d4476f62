Version: 1
Draft: true
ResourceType: {From: alicloud_amqp_exchange, To: ALIYUN::AMQP::Exchange}
Properties:
  alternate_exchange: AlternateExchange
  auto_delete_state: AutoDeleteState
  exchange_name: ExchangeName
  exchange_type: ExchangeType
  instance_id: InstanceId
  internal: Internal
  x_delayed_type: XDelayedType
# Unmapped: virtual_host_name
