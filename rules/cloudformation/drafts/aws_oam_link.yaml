Version: 1
Draft: true
ResourceType: {From: aws_oam_link, To: AWS::Oam::Link}
Properties:
  label_template: LabelTemplate
  link_configuration:
    To: LinkConfiguration
    Type: Map
    Schema:
      log_group_configuration:
        To: LogGroupConfiguration
        Type: Map
        Schema:
          filter: Filter
      metric_configuration:
        To: MetricConfiguration
        Type: Map
        Schema:
          filter: Filter
  resource_types: ResourceTypes
  sink_identifier: SinkIdentifier
  tags: Tags
Attributes:
  arn: Arn
  id: {Value: ref()}
  label: Label
