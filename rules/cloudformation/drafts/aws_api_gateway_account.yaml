Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_account, To: AWS::ApiGateway::Account}
Properties:
  cloudwatch_role_arn: CloudWatchRoleArn
