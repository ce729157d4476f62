Version: 1
Draft: true
ResourceType: {From: alicloud_message_service_queue, To: ALIYUN::MNS::Queue}
Properties:
  delay_seconds: DelaySeconds
  logging_enabled: LoggingEnabled
  maximum_message_size: MaximumMessageSize
  message_retention_period: MessageRetentionPeriod
  polling_wait_seconds: PollingWaitSeconds
  queue_name: QueueName
  visibility_timeout: VisibilityTimeout
# Unmapped: dlq_policy, queue_type, tags
