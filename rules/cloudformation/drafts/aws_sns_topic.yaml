Version: 1
Draft: true
ResourceType: {From: aws_sns_topic, To: AWS::SNS::Topic}
Properties:
  archive_policy: {To: ArchivePolicy, Handler: json_load}
  content_based_deduplication: ContentBasedDeduplication
  display_name: DisplayName
  fifo_throughput_scope: FifoThroughputScope
  fifo_topic: FifoTopic
  kms_master_key_id: KmsMasterKeyId
  name: TopicName
  signature_version: SignatureVersion
  tags: {To: Tags, Handler: tags_dict_to_list}
  tracing_config: TracingConfig
Attributes:
  arn: TopicArn
  name: TopicName
# Unmapped: application_failure_feedback_role_arn, application_success_feedback_role_arn, application_success_feedback_sample_rate, delivery_policy, firehose_failure_feedback_role_arn, firehose_success_feedback_role_arn, firehose_success_feedback_sample_rate, http_failure_feedback_role_arn, http_success_feedback_role_arn, http_success_feedback_sample_rate, lambda_failure_feedback_role_arn, lambda_success_feedback_role_arn, lambda_success_feedback_sample_rate, name_prefix, policy, sqs_failure_feedback_role_arn, sqs_success_feedback_role_arn, sqs_success_feedback_sample_rate
