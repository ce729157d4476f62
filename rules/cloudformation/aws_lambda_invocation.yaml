Version: 1
ResourceType: {From: aws_lambda_invocation, To: Custom::Invocation}
Helper:
  Kind: invoke
  Allow:
    - {Actions: [lambda:InvokeFunction], On: '[function_arn, "${function_arn}:${self.qualifier}"]'}
Let:
  function_arn: |
    (peer_type(self.function_name) == "aws_lambda_function" ? peer(self.function_name, "arn") :
    mentions(self.function_name, "arn:") ? self.function_name : "arn:${partition}:lambda:${region}:${account}:function:${self.function_name}")
Properties:
  function_name: FunctionName
  input: Input
  qualifier: {To: Qualifier, Default: $LATEST}
  triggers: Triggers
  lifecycle_scope: {Only: [CREATE_ONLY], Harmless: the function is invoked when the resource is made or changed}
  terraform_key: {Harmless: only the scope CRUD uses it}
Set:
  # An answer has little room, and a result may hold what the stack should not.
  GiveResult: 'contains(wanted, "result") ? true : null'
  Exists: 'imported ? true : null'
Checks:
  - When: 'imported && contains(wanted, "result")'
    Error: the stack could have its result only by invoking the function a second time; keep it in Terraform with an `import` constraint
Attributes:
  result: {To: Result, Warning: 'the result passes through the stack, which fails if it is longer than about 3,500 bytes'}
