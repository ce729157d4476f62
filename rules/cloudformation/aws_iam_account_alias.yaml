Version: 1
ResourceType: {From: aws_iam_account_alias, To: Custom::AccountAlias}
Helper:
  Kind: call
  Allow:
    - {Actions: [iam:CreateAccountAlias, iam:DeleteAccountAlias], On: '"*"'}
Constants:
  Service: iam
  # EntityAlreadyExists is not ignored, as another account may have the alias.
  Create.Action: CreateAccountAlias
  Delete: {Action: DeleteAccountAlias, Ignore: [NoSuchEntity]}
Properties:
  account_alias: {To: [Identity, Create.Parameters.AccountAlias, Delete.Parameters.AccountAlias]}
Attributes:
  id: {Value: self.account_alias}
