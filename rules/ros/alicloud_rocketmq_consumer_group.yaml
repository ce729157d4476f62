Version: 1
ResourceType: {From: alicloud_rocketmq_consumer_group, To: ALIYUN::ROCKETMQ5::ConsumerGroup}
Properties:
  instance_id: InstanceId
  consumer_group_id: ConsumerGroupId
  delivery_order_type: DeliveryOrderType
  remark: Remark
  consume_retry_policy:
    To: ConsumeRetryPolicy
    Type: Map
    Schema:
      retry_policy: RetryPolicy
      dead_letter_target_topic: DeadLetterTargetTopic
      # The provider sends 0 if it is unset.
      max_retry_times: {To: MaxRetryTimes, Default: 0}
Attributes:
  id: {Value: '"${self.instance_id}:${att("ConsumerGroupId")}"'}
  region_id: {Value: region}
Checked: source
