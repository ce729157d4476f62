Version: 1
Draft: true
ResourceType: {From: aws_docdb_event_subscription, To: AWS::DocDB::EventSubscription}
Properties:
  enabled: Enabled
  event_categories: EventCategories
  name: SubscriptionName
  sns_topic_arn: SnsTopicArn
  source_ids: SourceIds
  source_type: SourceType
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
# Unmapped: name_prefix, tags
