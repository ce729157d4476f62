Version: 1
ResourceType: {From: alicloud_amqp_exchange, To: ALIYUN::AMQP::Exchange}
Properties:
  instance_id: InstanceId
  virtual_host_name: VirtualHost
  exchange_name: ExchangeName
  exchange_type: ExchangeType
  auto_delete_state: AutoDeleteState
  internal: Internal
  alternate_exchange: AlternateExchange
  x_delayed_type: XDelayedType
Attributes:
  id: {Value: '"${self.instance_id}:${self.virtual_host_name}:${att("ExchangeName")}"'}
Checked: source
