Version: 1
ResourceType: {From: aws_api_gateway_usage_plan_key, To: AWS::ApiGateway::UsagePlanKey}
Properties:
  key_id: KeyId
  key_type: KeyType
  usage_plan_id: UsagePlanId
Attributes:
  id: {Value: self.key_id}
  value: {Value: 'unsupported("CloudFormation does not give out the value of a key; read it with aws apigateway get-api-key --include-value")'}
