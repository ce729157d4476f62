Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_resource, To: AWS::ApiGateway::Resource}
Properties:
  parent_id: ParentId
  path_part: PathPart
  rest_api_id: RestApiId
