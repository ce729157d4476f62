Version: 1
ResourceType: {From: aws_lambda_function_url, To: AWS::Lambda::Url}
Properties:
  function_name: TargetFunctionArn
  qualifier: Qualifier
  authorization_type: AuthType
  invoke_mode: InvokeMode
  cors:
    To: Cors
    Type: Map
    Schema:
      allow_credentials: AllowCredentials
      allow_headers: AllowHeaders
      allow_methods: AllowMethods
      allow_origins: AllowOrigins
      expose_headers: ExposeHeaders
      max_age: MaxAge
# The provider grants public access by itself when the URL has no authorization.
Resources:
  PublicUrl:
    Type: AWS::Lambda::Permission
    When: self.authorization_type == "NONE"
    Set: {FunctionName: att("FunctionArn")}
    Constants: {Action: "lambda:InvokeFunctionUrl", Principal: "*", FunctionUrlAuthType: NONE}
  PublicInvoke:
    Type: AWS::Lambda::Permission
    When: self.authorization_type == "NONE"
    Set: {FunctionName: att("FunctionArn")}
    Constants: {Action: "lambda:InvokeFunction", Principal: "*", InvokedViaFunctionUrl: true}
Attributes:
  id: {Value: 'given(self.qualifier) ? "${self.function_name}/${self.qualifier}" : self.function_name'}
  function_arn: FunctionArn
  function_url: FunctionUrl
  url_id: {Value: 'split(".", split("/", att("FunctionUrl"))[2])[0]'}
Checked:
  Against: requests
  Differences:
    - Sent: [AllowCredentials=false, InvokeMode=BUFFERED]
      Written: [MaxAge=0]
      Reason: these are Lambda's defaults
    - Sent: [StatementId=FunctionURLAllowPublicAccess, StatementId=FunctionURLAllowInvokeAction]
      Reason: they only label the statements, and CloudFormation makes its own labels
