Version: 1
Draft: true
ResourceType: {From: aws_kinesis_video_stream, To: AWS::KinesisVideo::Stream}
Properties:
  data_retention_in_hours: {To: DataRetentionInHours, Default: 0}
  device_name: DeviceName
  kms_key_id: KmsKeyId
  media_type: MediaType
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: 'att("Arn")'}
