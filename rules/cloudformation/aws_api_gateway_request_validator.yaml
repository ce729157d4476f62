Version: 1
ResourceType: {From: aws_api_gateway_request_validator, To: AWS::ApiGateway::RequestValidator}
Properties:
  rest_api_id: RestApiId
  name: Name
  validate_request_body: {To: ValidateRequestBody, Default: false}
  validate_request_parameters: {To: ValidateRequestParameters, Default: false}
Attributes:
  id: {Value: ref()}
Checked:
  Against: requests
  Differences:
    - Written: [ValidateRequestBody=false, ValidateRequestParameters=false]
      Reason: the API has no null for a flag, so the SDK leaves false out
