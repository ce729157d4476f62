Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_documentation_part, To: AWS::ApiGateway::DocumentationPart}
Properties:
  location:
    To: Location
    Type: Map
    Schema:
      method: Method
      name: Name
      path: Path
      status_code: StatusCode
      type: Type
  properties: Properties
  rest_api_id: RestApiId
Attributes:
  documentation_part_id: DocumentationPartId
  id: {Value: '"${self.rest_api_id}/${ref()}"'}
