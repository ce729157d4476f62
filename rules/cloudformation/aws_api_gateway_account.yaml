Version: 1
ResourceType: {From: aws_api_gateway_account, To: AWS::ApiGateway::Account}
Properties:
  cloudwatch_role_arn: CloudWatchRoleArn
  reset_on_delete: {Harmless: "it only changes deletion"}
Attributes:
  id: {Value: '"api-gateway-account"'}
