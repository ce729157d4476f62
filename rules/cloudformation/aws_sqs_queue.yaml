Version: 1
ResourceType: {From: aws_sqs_queue, To: AWS::SQS::Queue}
Let:
  name: 'first(self.name, given(self.name_prefix) ? "${unique_name(self.name_prefix)}${self.fifo_queue ? ".fifo" : ""}" : null)'
  url: 'given(name) ? "https://sqs.${region}.${dns_suffix}/${account}/${name}" : null'
Properties:
  # SQS refuses these two on a standard queue, even as false.
  fifo_queue: {To: FifoQueue, Default: false, Value: 'value ? true : null'}
  content_based_deduplication: {To: ContentBasedDeduplication, Default: false, Value: 'value ? true : null'}
  deduplication_scope: DeduplicationScope
  fifo_throughput_limit: FifoThroughputLimit
  delay_seconds: DelaySeconds
  max_message_size: {To: MaximumMessageSize, Default: 262144}
  message_retention_seconds: MessageRetentionPeriod
  receive_wait_time_seconds: ReceiveMessageWaitTimeSeconds
  visibility_timeout_seconds: VisibilityTimeout
  kms_master_key_id: KmsMasterKeyId
  kms_data_key_reuse_period_seconds: {To: KmsDataKeyReusePeriodSeconds, When: given(self.kms_master_key_id)}
  sqs_managed_sse_enabled: SqsManagedSseEnabled
  redrive_policy: {To: RedrivePolicy, Handler: json_load}
  redrive_allow_policy: {To: RedriveAllowPolicy, Handler: json_load}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set: {QueueName: name}
Resources:
  Policy:
    Type: AWS::SQS::QueueInlinePolicy
    When: given(self.policy)
    Set: {Queue: ref(), PolicyDocument: document(self.policy)}
Identity: url
Attributes:
  id: {Value: ref(), Detached: url}
  url: {Value: ref(), Detached: url}
  arn: {To: Arn, Detached: 'given(name) ? "arn:${partition}:sqs:${region}:${account}:${name}" : null'}
  name: {To: QueueName, Detached: name}
  delay_seconds: {Value: "0"}
  message_retention_seconds: {Value: "345600"}
  receive_wait_time_seconds: {Value: "0"}
  visibility_timeout_seconds: {Value: "30"}
Checked:
  Against: requests
  Differences:
    - Sent: [DelaySeconds=0, MessageRetentionPeriod=345600, ReceiveMessageWaitTimeSeconds=0, VisibilityTimeout=30]
      Reason: these are SQS's defaults
