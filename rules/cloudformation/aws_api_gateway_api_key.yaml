Version: 1
ResourceType: {From: aws_api_gateway_api_key, To: AWS::ApiGateway::ApiKey}
Properties:
  name: Name
  description: {To: Description, Default: "Managed by Terraform"}
  enabled: {To: Enabled, Default: true}
  customer_id: CustomerId
  value: {To: Value, Secret: true}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:apigateway:${region}::/apikeys/${ref()}"'}
