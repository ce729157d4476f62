Version: 1
Draft: true
ResourceType: {From: aws_sesv2_configuration_set_event_destination, To: AWS::SES::ConfigurationSetEventDestination}
Properties:
  configuration_set_name: ConfigurationSetName
  event_destination:
    To: EventDestination
    Type: Map
    Schema:
      cloud_watch_destination:
        To: CloudWatchDestination
        Type: Map
        Schema:
          dimension_configuration:
            To: DimensionConfigurations
            Type: List
            Schema:
              default_dimension_value: DefaultDimensionValue
              dimension_name: DimensionName
              dimension_value_source: DimensionValueSource
      enabled: Enabled
      event_bridge_destination:
        To: EventBridgeDestination
        Type: Map
        Schema:
          event_bus_arn: EventBusArn
      kinesis_firehose_destination:
        To: KinesisFirehoseDestination
        Type: Map
        Schema:
          delivery_stream_arn: DeliveryStreamARN
          iam_role_arn: IAMRoleARN
      matching_event_types: MatchingEventTypes
      sns_destination:
        To: SnsDestination
        Type: Map
        Schema:
          topic_arn: TopicARN
Attributes:
  id: {Value: '"${self.configuration_set_name}|${self.event_destination_name}"'}
# Unmapped: event_destination.pinpoint_destination, event_destination_name
