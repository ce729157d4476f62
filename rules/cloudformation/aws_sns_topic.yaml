Version: 1
ResourceType: {From: aws_sns_topic, To: AWS::SNS::Topic}
Let:
  # A FIFO topic's name must end in .fifo, so it is never left to CloudFormation.
  name: 'given(self.name) ? self.name : self.fifo_topic ? "${unique_name(first(self.name_prefix, "terraform-"))}.fifo" : given(self.name_prefix) ? unique_name(self.name_prefix) : null'
  arn: 'given(name) ? "arn:${partition}:sns:${region}:${account}:${name}" : null'
Properties:
  display_name: DisplayName
  fifo_topic: {To: FifoTopic, Default: false, Value: 'value ? true : null'}
  content_based_deduplication: {To: ContentBasedDeduplication, Default: false, Value: 'value ? true : null'}
  fifo_throughput_scope: FifoThroughputScope
  archive_policy: {To: ArchivePolicy, Handler: json_load}
  kms_master_key_id: KmsMasterKeyId
  signature_version: SignatureVersion
  tracing_config: TracingConfig
  delivery_policy: {Unsupported: CloudFormation sets a delivery policy on each subscription and not on the topic}
  application_success_feedback_role_arn: DeliveryStatusLogging.0.SuccessFeedbackRoleArn
  application_success_feedback_sample_rate: DeliveryStatusLogging.0.SuccessFeedbackSampleRate
  application_failure_feedback_role_arn: DeliveryStatusLogging.0.FailureFeedbackRoleArn
  firehose_success_feedback_role_arn: DeliveryStatusLogging.1.SuccessFeedbackRoleArn
  firehose_success_feedback_sample_rate: DeliveryStatusLogging.1.SuccessFeedbackSampleRate
  firehose_failure_feedback_role_arn: DeliveryStatusLogging.1.FailureFeedbackRoleArn
  http_success_feedback_role_arn: DeliveryStatusLogging.2.SuccessFeedbackRoleArn
  http_success_feedback_sample_rate: DeliveryStatusLogging.2.SuccessFeedbackSampleRate
  http_failure_feedback_role_arn: DeliveryStatusLogging.2.FailureFeedbackRoleArn
  lambda_success_feedback_role_arn: DeliveryStatusLogging.3.SuccessFeedbackRoleArn
  lambda_success_feedback_sample_rate: DeliveryStatusLogging.3.SuccessFeedbackSampleRate
  lambda_failure_feedback_role_arn: DeliveryStatusLogging.3.FailureFeedbackRoleArn
  sqs_success_feedback_role_arn: DeliveryStatusLogging.4.SuccessFeedbackRoleArn
  sqs_success_feedback_sample_rate: DeliveryStatusLogging.4.SuccessFeedbackSampleRate
  sqs_failure_feedback_role_arn: DeliveryStatusLogging.4.FailureFeedbackRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  TopicName: name
  DeliveryStatusLogging.0.Protocol: 'given(first(self.application_success_feedback_role_arn, self.application_success_feedback_sample_rate, self.application_failure_feedback_role_arn)) ? "application" : null'
  DeliveryStatusLogging.1.Protocol: 'given(first(self.firehose_success_feedback_role_arn, self.firehose_success_feedback_sample_rate, self.firehose_failure_feedback_role_arn)) ? "firehose" : null'
  DeliveryStatusLogging.2.Protocol: 'given(first(self.http_success_feedback_role_arn, self.http_success_feedback_sample_rate, self.http_failure_feedback_role_arn)) ? "http/s" : null'
  DeliveryStatusLogging.3.Protocol: 'given(first(self.lambda_success_feedback_role_arn, self.lambda_success_feedback_sample_rate, self.lambda_failure_feedback_role_arn)) ? "lambda" : null'
  DeliveryStatusLogging.4.Protocol: 'given(first(self.sqs_success_feedback_role_arn, self.sqs_success_feedback_sample_rate, self.sqs_failure_feedback_role_arn)) ? "sqs" : null'
Resources:
  Policy:
    Type: AWS::SNS::TopicInlinePolicy
    When: given(self.policy)
    Set: {TopicArn: ref(), PolicyDocument: document(self.policy)}
Identity: arn
Attributes:
  id: {Value: ref(), Detached: arn}
  arn: {Value: ref(), Detached: arn}
  name: {To: TopicName, Detached: name}
  owner: {Value: account}
  display_name: {Value: '""'}
  beginning_archive_time: {Value: 'given(self.archive_policy) ? unsupported("CloudFormation does not tell when the archive of a topic begins") : ""'}
