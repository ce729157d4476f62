Version: 1
Draft: true
ResourceType: {From: alicloud_mns_queue, To: ALIYUN::MNS::Queue}
Properties:
  delay_seconds: DelaySeconds
  maximum_message_size: MaximumMessageSize
  message_retention_period: MessageRetentionPeriod
  name: QueueName
  polling_wait_seconds: PollingWaitSeconds
  visibility_timeout: VisibilityTimeout
