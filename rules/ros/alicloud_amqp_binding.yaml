Version: 1
ResourceType: {From: alicloud_amqp_binding, To: ALIYUN::AMQP::Binding}
Properties:
  instance_id: InstanceId
  virtual_host_name: VirtualHost
  source_exchange: SourceExchange
  destination_name: DestinationName
  binding_type: BindingType
  binding_key: BindingKey
  argument: {To: Argument, Default: "x-match:all"}
Attributes:
  id: {Value: '"${self.instance_id}:${self.virtual_host_name}:${self.source_exchange}:${self.destination_name}"'}
Checked: source
