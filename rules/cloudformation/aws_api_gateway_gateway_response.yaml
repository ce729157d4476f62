Version: 1
ResourceType: {From: aws_api_gateway_gateway_response, To: AWS::ApiGateway::GatewayResponse}
Properties:
  rest_api_id: RestApiId
  response_type: ResponseType
  status_code: StatusCode
  response_parameters: ResponseParameters
  response_templates: ResponseTemplates
Attributes:
  id: {Value: '"aggr-${self.rest_api_id}-${self.response_type}"'}
