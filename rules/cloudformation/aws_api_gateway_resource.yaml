Version: 1
ResourceType: {From: aws_api_gateway_resource, To: AWS::ApiGateway::Resource}
Properties:
  rest_api_id: RestApiId
  parent_id: ParentId
  path_part: PathPart
Let:
  parent: >-
    peer_type(self.parent_id) == "aws_api_gateway_rest_api" ? "" :
    peer_type(self.parent_id) == "aws_api_gateway_resource" && self.parent_id == peer(self.parent_id, "id") ? peer(self.parent_id, "path") :
    unsupported("the path of its parent is not known")
Attributes:
  id: {Value: ref()}
  path: {Value: '"${parent}/${self.path_part}"'}
Checked: {Against: requests}
