Version: 1
Draft: true
ResourceType: {From: aws_lambda_alias, To: AWS::Lambda::Alias}
Properties:
  description: Description
  function_name: FunctionName
  function_version: FunctionVersion
  name: Name
Attributes:
  arn: AliasArn
# Unmapped: routing_config
