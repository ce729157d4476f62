Version: 1
ResourceType: {From: data.aws_lambda_alias, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [lambda:GetAlias], On: 'mentions(self.function_name, "arn:") ? [self.function_name] : ["arn:${partition}:lambda:${region}:${account}:function:${self.function_name}"]'}
Constants: {Service: lambda, Operation: get_alias, Select: '@'}
Properties:
  function_name: Parameters.FunctionName
  name: Parameters.Name
Attributes:
  id: {Value: found("AliasArn")}
  arn: {Value: found("AliasArn")}
  function_version: {Value: found("FunctionVersion")}
  description: {Value: found("Description")}
  invoke_arn: {Value: '"arn:${partition}:apigateway:${region}:lambda:path/2015-03-31/functions/${found("AliasArn")}/invocations"'}
