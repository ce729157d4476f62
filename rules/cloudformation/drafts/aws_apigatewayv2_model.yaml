Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_model, To: AWS::ApiGatewayV2::Model}
Properties:
  api_id: ApiId
  content_type: ContentType
  description: Description
  name: Name
  schema: {To: Schema, Handler: json_load}
