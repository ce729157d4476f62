Version: 1
ResourceType: {From: aws_api_gateway_method, To: AWS::ApiGateway::Method}
Properties:
  rest_api_id: RestApiId
  resource_id: ResourceId
  http_method: HttpMethod
  authorization: AuthorizationType
  authorizer_id: AuthorizerId
  authorization_scopes: AuthorizationScopes
  api_key_required: {To: ApiKeyRequired, Default: false}
  operation_name: OperationName
  request_models: RequestModels
  request_parameters: RequestParameters
  request_validator_id: RequestValidatorId
Identity: '"${self.rest_api_id}/${self.resource_id}/${self.http_method}"'
Attributes:
  id: {Value: '"agm-${self.rest_api_id}-${self.resource_id}-${self.http_method}"'}
Checked:
  Against: requests
  Differences:
    - Written: [ApiKeyRequired=false]
      Reason: the API has no null for a flag, so the SDK leaves false out
