Version: 1
Draft: true
ResourceType: {From: aws_ses_configuration_set, To: AWS::SES::ConfigurationSet}
Properties:
  delivery_options:
    To: DeliveryOptions
    Type: Map
    Schema:
      tls_policy: TlsPolicy
  name: Name
  reputation_metrics_enabled: ReputationOptions.ReputationMetricsEnabled
  sending_enabled: SendingOptions.SendingEnabled
  tracking_options:
    To: TrackingOptions
    Type: Map
    Schema:
      custom_redirect_domain: CustomRedirectDomain
Attributes:
  arn: {Value: '"arn:${partition}:ses:${region}:${account}:configuration-set/${ref()}"'}
  id: {Value: ref()}
