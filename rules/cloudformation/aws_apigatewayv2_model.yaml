Version: 1
ResourceType: {From: aws_apigatewayv2_model, To: AWS::ApiGatewayV2::Model}
Properties:
  api_id: ApiId
  name: Name
  description: Description
  content_type: ContentType
  schema: {To: Schema, Handler: json_load}
Attributes:
  id: {Value: ref()}
