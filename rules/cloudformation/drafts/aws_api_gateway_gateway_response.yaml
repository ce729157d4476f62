Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_gateway_response, To: AWS::ApiGateway::GatewayResponse}
Properties:
  response_parameters: ResponseParameters
  response_templates: ResponseTemplates
  response_type: ResponseType
  rest_api_id: RestApiId
  status_code: StatusCode
