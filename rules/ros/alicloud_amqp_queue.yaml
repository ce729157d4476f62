Version: 1
ResourceType: {From: alicloud_amqp_queue, To: ALIYUN::AMQP::Queue}
Properties:
  instance_id: InstanceId
  virtual_host_name: VirtualHost
  queue_name: QueueName
  auto_delete_state: AutoDeleteState
  auto_expire_state: AutoExpireState
  exclusive_state: ExclusiveState
  dead_letter_exchange: DeadLetterExchange
  dead_letter_routing_key: DeadLetterRoutingKey
  max_length: MaxLength
  maximum_priority: MaximumPriority
  message_ttl: MessageTTL
Attributes:
  id: {Value: '"${self.instance_id}:${self.virtual_host_name}:${att("QueueName")}"'}
Checked: source
