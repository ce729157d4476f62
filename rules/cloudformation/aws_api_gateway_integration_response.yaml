Version: 1
ResourceType: {From: aws_api_gateway_integration_response}
Properties:
  status_code: Integration.IntegrationResponses.0.StatusCode
  selection_pattern: Integration.IntegrationResponses.0.SelectionPattern
  content_handling: Integration.IntegrationResponses.0.ContentHandling
  response_parameters: Integration.IntegrationResponses.0.ResponseParameters
  response_templates: Integration.IntegrationResponses.0.ResponseTemplates
# By identity, as http_method is often read from another method of the same verb.
Fold:
  - {Into: '"${self.rest_api_id}/${self.resource_id}/${self.http_method}"', Type: aws_api_gateway_method}
Attributes:
  id: {Value: '"agir-${self.rest_api_id}-${self.resource_id}-${self.http_method}-${self.status_code}"'}
Checked: {Against: requests}
