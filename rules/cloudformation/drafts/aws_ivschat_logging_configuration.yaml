Version: 1
Draft: true
ResourceType: {From: aws_ivschat_logging_configuration, To: AWS::IVSChat::LoggingConfiguration}
Properties:
  destination_configuration:
    To: DestinationConfiguration
    Type: Map
    Schema:
      cloudwatch_logs:
        To: CloudWatchLogs
        Type: Map
        Schema:
          log_group_name: LogGroupName
      firehose:
        To: Firehose
        Type: Map
        Schema:
          delivery_stream_name: DeliveryStreamName
      s3:
        To: S3
        Type: Map
        Schema:
          bucket_name: BucketName
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
  state: State
