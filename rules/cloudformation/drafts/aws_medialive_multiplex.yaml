Version: 1
Draft: true
ResourceType: {From: aws_medialive_multiplex, To: AWS::MediaLive::Multiplex}
Properties:
  availability_zones: AvailabilityZones
  multiplex_settings:
    To: MultiplexSettings
    Type: Map
    Schema:
      maximum_video_buffer_delay_milliseconds: MaximumVideoBufferDelayMilliseconds
      transport_stream_bitrate: TransportStreamBitrate
      transport_stream_id: TransportStreamId
      transport_stream_reserved_bitrate: TransportStreamReservedBitrate
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: start_multiplex
