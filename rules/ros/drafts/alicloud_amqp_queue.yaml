Version: 1
Draft: true
ResourceType: {From: alicloud_amqp_queue, To: ALIYUN::AMQP::Queue}
Properties:
  auto_delete_state: AutoDeleteState
  auto_expire_state: AutoExpireState
  dead_letter_exchange: DeadLetterExchange
  dead_letter_routing_key: DeadLetterRoutingKey
  exclusive_state: ExclusiveState
  instance_id: InstanceId
  max_length: MaxLength
  maximum_priority: MaximumPriority
  message_ttl: MessageTTL
  queue_name: QueueName
# Unmapped: virtual_host_name
