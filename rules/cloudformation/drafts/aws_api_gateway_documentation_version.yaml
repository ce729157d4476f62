Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_documentation_version, To: AWS::ApiGateway::DocumentationVersion}
Properties:
  description: Description
  rest_api_id: RestApiId
  version: DocumentationVersion
Attributes:
  id: {Value: '"${self.rest_api_id}/${self.version}"'}
