Version: 1
Draft: true
ResourceType: {From: aws_sesv2_configuration_set, To: AWS::SES::ConfigurationSet}
Properties:
  configuration_set_name: Name
  delivery_options:
    To: DeliveryOptions
    Type: Map
    Schema:
      max_delivery_seconds: MaxDeliverySeconds
      sending_pool_name: SendingPoolName
      tls_policy: TlsPolicy
  reputation_options:
    To: ReputationOptions
    Type: Map
    Schema:
      reputation_metrics_enabled: ReputationMetricsEnabled
  sending_options:
    To: SendingOptions
    Type: Map
    Schema:
      sending_enabled: SendingEnabled
  suppression_options:
    To: SuppressionOptions
    Type: Map
    Schema:
      suppressed_reasons: SuppressedReasons
  tags: {To: Tags, Handler: tags_dict_to_list}
  tracking_options:
    To: TrackingOptions
    Type: Map
    Schema:
      custom_redirect_domain: CustomRedirectDomain
      https_policy: HttpsPolicy
  vdm_options:
    To: VdmOptions
    Type: Map
    Schema:
      dashboard_options:
        To: DashboardOptions
        Type: Map
        Schema:
          engagement_metrics: EngagementMetrics
      guardian_options:
        To: GuardianOptions
        Type: Map
        Schema:
          optimized_shared_delivery: OptimizedSharedDelivery
Attributes:
  arn: {Value: '"arn:${partition}:ses:${region}:${account}:configuration-set/${ref()}"'}
  id: {Value: ref()}
