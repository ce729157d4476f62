Version: 1
ResourceType: {From: aws_apigatewayv2_api_mapping, To: AWS::ApiGatewayV2::ApiMapping}
Properties:
  api_id: ApiId
  domain_name: DomainName
  stage: Stage
  api_mapping_key: ApiMappingKey
Attributes:
  id: {Value: ref()}
Checked: {Against: requests}
