Version: 1
Draft: true
ResourceType: {From: aws_ivs_channel, To: AWS::IVS::Channel}
Properties:
  authorized: Authorized
  latency_mode: LatencyMode
  name: Name
  recording_configuration_arn: RecordingConfigurationArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: Arn
  id: {Value: ref()}
  ingest_endpoint: IngestEndpoint
  playback_url: PlaybackUrl
