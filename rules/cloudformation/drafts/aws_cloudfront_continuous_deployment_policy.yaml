Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_continuous_deployment_policy, To: AWS::CloudFront::ContinuousDeploymentPolicy}
Properties:
  enabled: ContinuousDeploymentPolicyConfig.Enabled
  traffic_config:
    To: ContinuousDeploymentPolicyConfig.TrafficConfig
    Type: Map
    Schema:
      single_header_config:
        To: SingleHeaderConfig
        Type: Map
        Schema:
          header: Header
          value: Value
      single_weight_config:
        To: SingleWeightConfig
        Type: Map
        Schema:
          session_stickiness_config:
            To: SessionStickinessConfig
            Type: Map
            Schema:
              idle_ttl: IdleTTL
              maximum_ttl: MaximumTTL
          weight: Weight
      type: Type
Attributes:
  id: {Value: ref()}
  last_modified_time: LastModifiedTime
# Unmapped: staging_distribution_dns_names
