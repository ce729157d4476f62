Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_api_mapping, To: AWS::ApiGatewayV2::ApiMapping}
Properties:
  api_id: ApiId
  api_mapping_key: ApiMappingKey
  domain_name: DomainName
  stage: Stage
