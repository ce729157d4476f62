Version: 1
Draft: true
ResourceType: {From: aws_sqs_queue, To: AWS::SQS::Queue}
Properties:
  content_based_deduplication: ContentBasedDeduplication
  deduplication_scope: DeduplicationScope
  delay_seconds: DelaySeconds
  fifo_queue: FifoQueue
  fifo_throughput_limit: FifoThroughputLimit
  kms_data_key_reuse_period_seconds: KmsDataKeyReusePeriodSeconds
  kms_master_key_id: KmsMasterKeyId
  name: QueueName
  redrive_allow_policy: {To: RedriveAllowPolicy, Handler: json_load}
  redrive_policy: {To: RedrivePolicy, Handler: json_load}
  sqs_managed_sse_enabled: SqsManagedSseEnabled
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  name: QueueName
  url: QueueUrl
# Unmapped: max_message_size, message_retention_seconds, name_prefix, policy, receive_wait_time_seconds, visibility_timeout_seconds
