Version: 1
Draft: true
ResourceType: {From: alicloud_rocketmq_consumer_group, To: ALIYUN::ROCKETMQ5::ConsumerGroup}
Properties:
  consume_retry_policy:
    To: ConsumeRetryPolicy
    Type: Map
    Schema:
      dead_letter_target_topic: DeadLetterTargetTopic
      max_retry_times: MaxRetryTimes
      retry_policy: RetryPolicy
  consumer_group_id: ConsumerGroupId
  delivery_order_type: DeliveryOrderType
  instance_id: InstanceId
  remark: Remark
# Unmapped: max_receive_tps
