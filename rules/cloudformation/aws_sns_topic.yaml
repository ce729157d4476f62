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
  # The provider sets a sample rate of 0 where there is none. Without its role, no success is logged at any rate.
  application_success_feedback_role_arn: DeliveryStatusLogging.0.SuccessFeedbackRoleArn
  application_success_feedback_sample_rate: {To: DeliveryStatusLogging.0.SuccessFeedbackSampleRate, Default: 0, When: given(self.application_success_feedback_role_arn)}
  application_failure_feedback_role_arn: DeliveryStatusLogging.0.FailureFeedbackRoleArn
  firehose_success_feedback_role_arn: DeliveryStatusLogging.1.SuccessFeedbackRoleArn
  firehose_success_feedback_sample_rate: {To: DeliveryStatusLogging.1.SuccessFeedbackSampleRate, Default: 0, When: given(self.firehose_success_feedback_role_arn)}
  firehose_failure_feedback_role_arn: DeliveryStatusLogging.1.FailureFeedbackRoleArn
  http_success_feedback_role_arn: DeliveryStatusLogging.2.SuccessFeedbackRoleArn
  http_success_feedback_sample_rate: {To: DeliveryStatusLogging.2.SuccessFeedbackSampleRate, Default: 0, When: given(self.http_success_feedback_role_arn)}
  http_failure_feedback_role_arn: DeliveryStatusLogging.2.FailureFeedbackRoleArn
  lambda_success_feedback_role_arn: DeliveryStatusLogging.3.SuccessFeedbackRoleArn
  lambda_success_feedback_sample_rate: {To: DeliveryStatusLogging.3.SuccessFeedbackSampleRate, Default: 0, When: given(self.lambda_success_feedback_role_arn)}
  lambda_failure_feedback_role_arn: DeliveryStatusLogging.3.FailureFeedbackRoleArn
  sqs_success_feedback_role_arn: DeliveryStatusLogging.4.SuccessFeedbackRoleArn
  sqs_success_feedback_sample_rate: {To: DeliveryStatusLogging.4.SuccessFeedbackSampleRate, Default: 0, When: given(self.sqs_success_feedback_role_arn)}
  sqs_failure_feedback_role_arn: DeliveryStatusLogging.4.FailureFeedbackRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  TopicName: name
  DeliveryStatusLogging.0.Protocol: 'given(first(self.application_success_feedback_role_arn, self.application_failure_feedback_role_arn)) ? "application" : null'
  DeliveryStatusLogging.1.Protocol: 'given(first(self.firehose_success_feedback_role_arn, self.firehose_failure_feedback_role_arn)) ? "firehose" : null'
  DeliveryStatusLogging.2.Protocol: 'given(first(self.http_success_feedback_role_arn, self.http_failure_feedback_role_arn)) ? "http/s" : null'
  DeliveryStatusLogging.3.Protocol: 'given(first(self.lambda_success_feedback_role_arn, self.lambda_failure_feedback_role_arn)) ? "lambda" : null'
  DeliveryStatusLogging.4.Protocol: 'given(first(self.sqs_success_feedback_role_arn, self.sqs_failure_feedback_role_arn)) ? "sqs" : null'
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
Checked:
  Against: requests
  Differences:
    - Sent: [AttributeName]
      Reason: the provider sets each attribute by a call that names it, where the template has a property
    - Sent: [AttributeValue=2, AttributeValue=true]
      Written: [SignatureVersion=2, ContentBasedDeduplication=true]
      Reason: they are the same, but too plain to be paired without a name
    - Sent: [AttributeValue=0]
      Written: [SuccessFeedbackSampleRate=0]
      Reason: the provider sets a rate for all five protocols, and the template for those that have a role to log with
    - Written: [Protocol=application, Protocol=firehose, Protocol=http/s, Protocol=lambda, Protocol=sqs]
      Reason: the provider has the protocol in the attribute's name
