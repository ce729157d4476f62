Version: 1
ResourceType: {From: alicloud_message_service_queue, To: ALIYUN::MNS::Queue}
Properties:
  queue_name: QueueName
  delay_seconds: DelaySeconds
  maximum_message_size: MaximumMessageSize
  message_retention_period: MessageRetentionPeriod
  polling_wait_seconds: PollingWaitSeconds
  visibility_timeout: VisibilityTimeout
  logging_enabled: LoggingEnabled
  queue_type: {Only: [normal], Harmless: a queue is not FIFO unless asked}
Attributes:
  id: QueueName
