Version: 1
ResourceType: {From: aws_api_gateway_base_path_mapping, To: AWS::ApiGateway::BasePathMapping}
Properties:
  api_id: RestApiId
  domain_name: DomainName
  base_path: BasePath
  stage_name: Stage
Attributes:
  id: {Value: '"${self.domain_name}/${given(self.base_path) ? self.base_path : ""}"'}
Checked: {Against: requests}
