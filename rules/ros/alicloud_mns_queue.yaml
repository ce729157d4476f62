Version: 1
ResourceType: {From: alicloud_mns_queue, To: ALIYUN::MNS::Queue}
Properties:
  name: QueueName
  delay_seconds: {To: DelaySeconds, Default: 0}
  maximum_message_size: {To: MaximumMessageSize, Default: 65536}
  message_retention_period: {To: MessageRetentionPeriod, Default: 345600}
  polling_wait_seconds: {To: PollingWaitSeconds, Default: 0}
  visibility_timeout: {To: VisibilityTimeout, Default: 30}
Attributes:
  id: QueueName
Checked: source
