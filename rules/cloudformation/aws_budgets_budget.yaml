Version: 1
ResourceType: {From: aws_budgets_budget, To: AWS::Budgets::Budget}
# Terraform writes a time as 2030-01-31_00:00, CloudFormation as seconds since 1970. Years are counted from March, so that a leap
# day comes last.
Let:
  times: >-
    {for k, t in {Start = self.time_period_start, End = self.time_period_end} : k => [for n in regexall("[0-9]+", t) : parseint(n, 10)]
    if given(t)}
  years: '{for k, t in times : k => t[1] < 3 ? t[0] - 1 : t[0]}'
  seconds: >-
    {for k, y in years : k => (365 * y + floor(y / 4) - floor(y / 100) + floor(y / 400) + floor((153 * ((times[k][1] + 9) % 12) + 2) /
    5) + times[k][2] - 719469) * 86400 + times[k][3] * 3600 + times[k][4] * 60}
Properties:
  budget_type: Budget.BudgetType
  time_unit: Budget.TimeUnit
  limit_amount: Budget.BudgetLimit.Amount
  limit_unit: Budget.BudgetLimit.Unit
  cost_types:
    To: Budget.CostTypes
    Type: Map
    Schema:
      include_credit: IncludeCredit
      include_discount: IncludeDiscount
      include_other_subscription: IncludeOtherSubscription
      include_recurring: IncludeRecurring
      include_refund: IncludeRefund
      include_subscription: IncludeSubscription
      include_support: IncludeSupport
      include_tax: IncludeTax
      include_upfront: IncludeUpfront
      use_amortized: UseAmortized
      use_blended: UseBlended
  cost_filter: {To: Budget.CostFilters, Value: '{for f in value : f.name => f.values}'}
  notification:
    To: NotificationsWithSubscribers
    Type: List
    Schema:
      comparison_operator: Notification.ComparisonOperator
      notification_type: Notification.NotificationType
      threshold: Notification.Threshold
      threshold_type: Notification.ThresholdType
      subscriber_email_addresses: {To: Subscribers, Value: '[for a in value : {SubscriptionType = "EMAIL", Address = a}]'}
      subscriber_sns_topic_arns: {To: Subscribers, Value: '[for a in value : {SubscriptionType = "SNS", Address = a}]'}
  tags: {To: ResourceTags, Handler: tags_dict_to_list}
Set:
  Budget.TimePeriod: 'given(times) ? seconds : null'
  Budget.CostFilters: 'given(self.cost_filters) ? {for k, v in self.cost_filters : k => [v]} : null'
  Budget.BudgetName: 'given(self.name_prefix) ? unique_name(self.name_prefix) : self.name'
Attributes:
  id: {Value: '"${account}:${ref()}"'}
  name: {Value: ref()}
  account_id: {Value: account}
  arn: {Value: '"arn:${partition}:budgets::${account}:budget/${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [AccountId=123456789012]
      Reason: it is the stack's own account
    - Sent: [IncludeCredit=true, IncludeDiscount=true, IncludeOtherSubscription=true, IncludeRecurring=true, IncludeRefund=true]
      Reason: these are the service's defaults
    - Sent: [IncludeSubscription=true, IncludeSupport=true, IncludeTax=true, IncludeUpfront=true, UseAmortized=false, UseBlended=false]
      Reason: these are the service's defaults
    - Sent: [TimePeriod.End=3706473600]
      Reason: it is 15 June 2087, when a budget with no end ends
