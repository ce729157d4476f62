Version: 1
Draft: true
ResourceType: {From: aws_ivs_recording_configuration, To: AWS::IVS::RecordingConfiguration}
Properties:
  destination_configuration:
    To: DestinationConfiguration
    Type: Map
    Schema:
      s3:
        To: S3
        Type: Map
        Schema:
          bucket_name: BucketName
  name: Name
  recording_reconnect_window_seconds: RecordingReconnectWindowSeconds
  tags: {To: Tags, Handler: tags_dict_to_list}
  thumbnail_configuration:
    To: ThumbnailConfiguration
    Type: Map
    Schema:
      recording_mode: RecordingMode
      target_interval_seconds: TargetIntervalSeconds
Attributes:
  arn: Arn
  id: {Value: ref()}
  state: State
