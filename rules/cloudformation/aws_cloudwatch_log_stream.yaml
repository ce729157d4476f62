Version: 1
ResourceType: {From: aws_cloudwatch_log_stream, To: AWS::Logs::LogStream}
Properties:
  name: LogStreamName
  log_group_name: LogGroupName
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:logs:${region}:${account}:log-group:${self.log_group_name}:log-stream:${ref()}"'}
