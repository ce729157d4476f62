Version: 1
Draft: true
ResourceType: {From: aws_neptune_event_subscription, To: AWS::Neptune::EventSubscription}
Properties:
  enabled: Enabled
  event_categories: EventCategories
  name: SubscriptionName
  sns_topic_arn: SnsTopicArn
  source_ids: SourceIds
  source_type: SourceType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
# Unmapped: name_prefix
