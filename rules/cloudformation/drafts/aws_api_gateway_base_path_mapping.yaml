Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_base_path_mapping, To: AWS::ApiGateway::BasePathMapping}
Properties:
  base_path: BasePath
  domain_name: DomainName
# Unmapped: api_id, domain_name_id, stage_name
