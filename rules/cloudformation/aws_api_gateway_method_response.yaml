Version: 1
ResourceType: {From: aws_api_gateway_method_response}
Properties:
  status_code: MethodResponses.0.StatusCode
  response_models: MethodResponses.0.ResponseModels
  response_parameters: MethodResponses.0.ResponseParameters
# By identity, as http_method is often read from another method of the same verb.
Fold:
  - {Into: '"${self.rest_api_id}/${self.resource_id}/${self.http_method}"', Type: aws_api_gateway_method}
Attributes:
  id: {Value: '"agmr-${self.rest_api_id}-${self.resource_id}-${self.http_method}-${self.status_code}"'}
Checked: {Against: requests}
