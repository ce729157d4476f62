Version: 1
ResourceType: {From: aws_api_gateway_model, To: AWS::ApiGateway::Model}
Properties:
  rest_api_id: RestApiId
  name: Name
  description: Description
  content_type: ContentType
  schema: {To: Schema, Handler: json_load}
Checked: {Against: requests}
