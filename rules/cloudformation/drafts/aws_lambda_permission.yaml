Version: 1
Draft: true
ResourceType: {From: aws_lambda_permission, To: AWS::Lambda::Permission}
Properties:
  action: Action
  event_source_token: EventSourceToken
  function_name: FunctionName
  function_url_auth_type: FunctionUrlAuthType
  invoked_via_function_url: InvokedViaFunctionUrl
  principal: Principal
  principal_org_id: PrincipalOrgID
  source_account: SourceAccount
  source_arn: SourceArn
# Unmapped: qualifier, statement_id, statement_id_prefix
