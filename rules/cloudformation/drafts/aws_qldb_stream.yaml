Version: 1
Draft: true
ResourceType: {From: aws_qldb_stream, To: AWS::QLDB::Stream}
Properties:
  exclusive_end_time: ExclusiveEndTime
  inclusive_start_time: InclusiveStartTime
  kinesis_configuration:
    To: KinesisConfiguration
    Type: Map
    Schema:
      aggregation_enabled: AggregationEnabled
      stream_arn: StreamArn
  ledger_name: LedgerName
  role_arn: RoleArn
  stream_name: StreamName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
