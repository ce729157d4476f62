Version: 1
Draft: true
ResourceType: {From: aws_vpc_network_performance_metric_subscription, To: AWS::EC2::NetworkPerformanceMetricSubscription}
Properties:
  destination: Destination
  metric: Metric
  source: Source
  statistic: Statistic
Set:
  Metric: 'given(self.metric) ? null : "aggregate-latency"'
  Statistic: 'given(self.statistic) ? null : "p50"'
