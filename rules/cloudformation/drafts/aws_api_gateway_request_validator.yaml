Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_request_validator, To: AWS::ApiGateway::RequestValidator}
Properties:
  name: Name
  rest_api_id: RestApiId
  validate_request_body: ValidateRequestBody
  validate_request_parameters: ValidateRequestParameters
