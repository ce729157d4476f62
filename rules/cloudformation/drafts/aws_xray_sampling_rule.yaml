Version: 1
Draft: true
ResourceType: {From: aws_xray_sampling_rule, To: AWS::XRay::SamplingRule}
Properties:
  attributes: SamplingRule.Attributes
  fixed_rate: SamplingRule.FixedRate
  host: SamplingRule.Host
  http_method: SamplingRule.HTTPMethod
  priority: SamplingRule.Priority
  reservoir_size: SamplingRule.ReservoirSize
  resource_arn: SamplingRule.ResourceARN
  rule_name: SamplingRule.RuleName
  service_name: SamplingRule.ServiceName
  service_type: SamplingRule.ServiceType
  tags: {To: Tags, Handler: tags_dict_to_list}
  url_path: SamplingRule.URLPath
  version: SamplingRule.Version
Attributes:
  arn: RuleARN
