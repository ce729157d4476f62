Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_monitoring_subscription, To: AWS::CloudFront::MonitoringSubscription}
Properties:
  distribution_id: DistributionId
  monitoring_subscription:
    To: MonitoringSubscription
    Type: Map
    Schema:
      realtime_metrics_subscription_config:
        To: RealtimeMetricsSubscriptionConfig
        Type: Map
        Schema:
          realtime_metrics_subscription_status: RealtimeMetricsSubscriptionStatus
Attributes:
  id: {Value: ref()}
