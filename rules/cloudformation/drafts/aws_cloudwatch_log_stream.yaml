Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_stream, To: AWS::Logs::LogStream}
Properties:
  log_group_name: LogGroupName
  name: LogStreamName
