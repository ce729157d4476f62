Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_api_key, To: AWS::ApiGateway::ApiKey}
Properties:
  customer_id: CustomerId
  description: Description
  enabled: Enabled
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
  value: Value
Attributes:
  id: {Value: ref()}
