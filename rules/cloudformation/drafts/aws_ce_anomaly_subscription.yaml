Version: 1
Draft: true
ResourceType: {From: aws_ce_anomaly_subscription, To: AWS::CE::AnomalySubscription}
Properties:
  frequency: Frequency
  monitor_arn_list: MonitorArnList
  name: SubscriptionName
  subscriber:
    To: Subscribers
    Type: List
    Schema:
      address: Address
      type: Type
Attributes:
  account_id: AccountId
  arn: SubscriptionArn
  id: {Value: ref()}
# Unmapped: account_id, tags, threshold_expression
