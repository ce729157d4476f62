Version: 1
ResourceType: {From: aws_api_gateway_account, To: AWS::ApiGateway::Account}
Properties:
  cloudwatch_role_arn: CloudWatchRoleArn
  reset_on_delete: {OnDelete: "a stack has no such setting; after you delete it, check the account's CloudWatch role and clear it by hand"}
Attributes:
  id: {Value: account}
Checked:
  Against: requests
  Differences:
    - Sent: [patchOperations.op=replace, patchOperations.path=/cloudwatchRoleArn]
      Reason: they name the setting that the resource patches
