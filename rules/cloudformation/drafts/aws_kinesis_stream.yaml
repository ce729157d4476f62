Version: 1
Draft: true
ResourceType: {From: aws_kinesis_stream, To: AWS::Kinesis::Stream}
Properties:
  max_record_size_in_kib: MaxRecordSizeInKiB
  name: Name
  shard_count: ShardCount
  stream_mode_details:
    To: StreamModeDetails
    Type: Map
    Schema:
      stream_mode: StreamMode
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: arn, encryption_type, enforce_consumer_deletion, kms_key_id, retention_period, shard_level_metrics
