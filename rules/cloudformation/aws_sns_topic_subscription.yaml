Version: 1
ResourceType: {From: aws_sns_topic_subscription, To: AWS::SNS::Subscription}
Properties:
  topic_arn: TopicArn
  protocol: Protocol
  endpoint: Endpoint
  # Some protocols do not know the attribute.
  raw_message_delivery: {To: RawMessageDelivery, Default: false, Value: 'value ? true : null'}
  filter_policy: {To: FilterPolicy, Handler: json_load}
  filter_policy_scope: FilterPolicyScope
  delivery_policy: {To: DeliveryPolicy, Handler: json_load}
  redrive_policy: {To: RedrivePolicy, Handler: json_load}
  replay_policy: {To: ReplayPolicy, Handler: json_load}
  subscription_role_arn: SubscriptionRoleArn
  confirmation_timeout_in_minutes: {Harmless: it only says how long Terraform waits for the endpoint to confirm}
  endpoint_auto_confirms: {Harmless: it only says whether Terraform waits for the endpoint to confirm}
Attributes:
  id: Arn
  arn: Arn
  owner_id: {Value: account}
Checked:
  Against: requests
  Differences:
    - Sent: [ReturnSubscriptionArn=true]
      Reason: it only shapes the answer
