Version: 1
Draft: true
ResourceType: {From: alicloud_amqp_binding, To: ALIYUN::AMQP::Binding}
Properties:
  argument: Argument
  binding_key: BindingKey
  binding_type: BindingType
  destination_name: DestinationName
  instance_id: InstanceId
  source_exchange: SourceExchange
# Unmapped: virtual_host_name
