Version: 1
Draft: true
ResourceType: {From: aws_apprunner_observability_configuration, To: AWS::AppRunner::ObservabilityConfiguration}
Properties:
  observability_configuration_name: ObservabilityConfigurationName
  tags: {To: Tags, Handler: tags_dict_to_list}
  trace_configuration:
    To: TraceConfiguration
    Type: Map
    Schema:
      vendor: Vendor
Attributes:
  arn: ObservabilityConfigurationArn
  id: {Value: ref()}
  latest: Latest
  observability_configuration_revision: ObservabilityConfigurationRevision
