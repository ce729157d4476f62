Version: 1
Draft: true
ResourceType: {From: aws_redshift_event_subscription, To: AWS::Redshift::EventSubscription}
Properties:
  enabled: Enabled
  event_categories: EventCategories
  name: SubscriptionName
  severity: Severity
  sns_topic_arn: SnsTopicArn
  source_ids: SourceIds
  source_type: SourceType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  customer_aws_id: CustomerAwsId
  id: {Value: ref()}
  status: Status
