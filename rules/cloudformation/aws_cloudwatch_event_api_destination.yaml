Version: 1
ResourceType: {From: aws_cloudwatch_event_api_destination, To: AWS::Events::ApiDestination}
Properties:
  name: Name
  description: Description
  connection_arn: ConnectionArn
  http_method: HttpMethod
  invocation_endpoint: InvocationEndpoint
  invocation_rate_limit_per_second: {To: InvocationRateLimitPerSecond, Default: 300}
Attributes:
  id: {Value: ref()}
  arn: Arn
