Version: 1
Draft: true
ResourceType: {From: aws_kinesis_analytics_application, To: AWS::KinesisAnalytics::Application}
Properties:
  code: ApplicationCode
  description: ApplicationDescription
  inputs:
    To: Inputs
    Type: List
    Schema:
      name_prefix: NamePrefix
  name: ApplicationName
Attributes:
  arn: {Value: '"arn:${partition}:kinesisanalytics:${region}:${account}:application/${self.name}"'}
  id: {Value: '"arn:${partition}:kinesisanalytics:${region}:${account}:application/${self.name}"'}
# Unmapped: cloudwatch_logging_options, inputs.kinesis_firehose, inputs.kinesis_stream, inputs.parallelism, inputs.processing_configuration, inputs.schema, inputs.starting_position_configuration, outputs, reference_data_sources, start_application, tags
