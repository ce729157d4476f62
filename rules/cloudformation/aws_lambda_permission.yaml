Version: 1
ResourceType: {From: aws_lambda_permission, To: AWS::Lambda::Permission}
Properties:
  action: Action
  principal: Principal
  principal_org_id: PrincipalOrgID
  source_account: SourceAccount
  source_arn: SourceArn
  event_source_token: EventSourceToken
  function_url_auth_type: FunctionUrlAuthType
  invoked_via_function_url: {To: InvokedViaFunctionUrl, ZeroIsUnset: true}
  statement_id: {Rewritten: true, Harmless: "it only labels the statement, and CloudFormation makes its own label"}
  statement_id_prefix: {Harmless: "it only labels the statement, and CloudFormation makes its own label"}
Set:
  FunctionName: 'given(self.qualifier) ? "${self.function_name}:${self.qualifier}" : self.function_name'
Attributes:
  id: Id
  statement_id: Id
Checked:
  Against: requests
  Differences:
    - Sent: [Qualifier=live]
      Written: [FunctionName]
      Reason: CloudFormation takes the qualifier as the end of the function's name
