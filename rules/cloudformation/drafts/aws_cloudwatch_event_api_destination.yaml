Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_event_api_destination, To: AWS::Events::ApiDestination}
Properties:
  connection_arn: ConnectionArn
  description: Description
  http_method: HttpMethod
  invocation_endpoint: InvocationEndpoint
  invocation_rate_limit_per_second: InvocationRateLimitPerSecond
  name: Name
Attributes:
  arn: Arn
