Version: 1
ResourceType: {From: aws_lambda_alias, To: AWS::Lambda::Alias}
Properties:
  name: Name
  description: Description
  function_name: FunctionName
  function_version: FunctionVersion
  routing_config:
    Type: Map
    Schema:
      additional_version_weights: {To: RoutingConfig.AdditionalVersionWeights, Value: 'pairs(value, "FunctionVersion", "FunctionWeight")'}
Identity: '"${self.function_name}:${self.name}"'
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  description: {Value: '""'}
  invoke_arn: {Value: '"arn:${partition}:apigateway:${region}:lambda:path/2015-03-31/functions/${ref()}/invocations"'}
Checked:
  Against: requests
  Differences:
    - Written: [FunctionVersion=2]
      Reason: the request has the version as the key of a map, which is not compared where it is a number
