Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_realtime_log_config, To: AWS::CloudFront::RealtimeLogConfig}
Properties:
  endpoint:
    To: EndPoints
    Type: List
    Schema:
      kinesis_stream_config:
        To: KinesisStreamConfig
        Type: Map
        Schema:
          role_arn: RoleArn
          stream_arn: StreamArn
      stream_type: StreamType
  fields: Fields
  name: Name
  sampling_rate: SamplingRate
Attributes:
  arn: Arn
  id: {Value: ref()}
