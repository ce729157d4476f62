Version: 1
Draft: true
ResourceType: {From: aws_cognito_log_delivery_configuration, To: AWS::Cognito::LogDeliveryConfiguration}
Properties:
  log_configurations:
    To: LogConfigurations
    Type: List
    Schema:
      cloud_watch_logs_configuration:
        To: CloudWatchLogsConfiguration
        Type: Map
        Schema:
          log_group_arn: LogGroupArn
      event_source: EventSource
      firehose_configuration:
        To: FirehoseConfiguration
        Type: Map
        Schema:
          stream_arn: StreamArn
      log_level: LogLevel
      s3_configuration:
        To: S3Configuration
        Type: Map
        Schema:
          bucket_arn: BucketArn
  user_pool_id: UserPoolId
