Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_model, To: AWS::ApiGateway::Model}
Properties:
  content_type: ContentType
  description: Description
  name: Name
  rest_api_id: RestApiId
  schema: {To: Schema, Handler: json_load}
