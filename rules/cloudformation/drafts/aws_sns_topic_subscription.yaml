Version: 1
Draft: true
ResourceType: {From: aws_sns_topic_subscription, To: AWS::SNS::Subscription}
Properties:
  delivery_policy: {To: DeliveryPolicy, Handler: json_load}
  endpoint: Endpoint
  filter_policy: {To: FilterPolicy, Handler: json_load}
  filter_policy_scope: FilterPolicyScope
  protocol: Protocol
  raw_message_delivery: RawMessageDelivery
  redrive_policy: {To: RedrivePolicy, Handler: json_load}
  replay_policy: {To: ReplayPolicy, Handler: json_load}
  subscription_role_arn: SubscriptionRoleArn
  topic_arn: TopicArn
Attributes:
  arn: Arn
# Unmapped: confirmation_timeout_in_minutes, endpoint_auto_confirms
