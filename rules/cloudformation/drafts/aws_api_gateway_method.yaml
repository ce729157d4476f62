Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_method, To: AWS::ApiGateway::Method}
Properties:
  api_key_required: ApiKeyRequired
  authorization_scopes: AuthorizationScopes
  authorizer_id: AuthorizerId
  http_method: HttpMethod
  operation_name: OperationName
  request_models: RequestModels
  request_parameters: RequestParameters
  request_validator_id: RequestValidatorId
  resource_id: ResourceId
  rest_api_id: RestApiId
# Unmapped: authorization
