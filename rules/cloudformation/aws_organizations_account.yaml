Version: 1
ResourceType: {From: aws_organizations_account, To: AWS::Organizations::Account}
Properties:
  name: AccountName
  email: Email
  parent_id: {To: ParentIds, Value: '[value]'}
  role_name: RoleName
  iam_user_access_to_billing: {Only: [ALLOW], Harmless: a new account allows it}
  create_govcloud: {Only: [false], Harmless: no GovCloud account is made unless asked}
  close_on_deletion: {Default: false}
  tags: {To: Tags, Handler: tags_dict_to_list}
# Deleting the resource closes the account, which Terraform does only when asked.
Beside:
  DeletionPolicy: 'self.close_on_deletion ? "Delete" : "Retain"'
  UpdateReplacePolicy: '"Retain"'
Checks:
  - {When: "true", Warning: "a stack fails if it creates several accounts at the same time; import them, or chain them with depends_on"}
  - {When: '!self.close_on_deletion', Code: differs, Info: "Terraform removes a deleted account from the organization, and a stack leaves it there; remove it by hand"}
Attributes:
  id: {Value: ref()}
  arn: Arn
  joined_method: JoinedMethod
  state: State
  status: Status
Checked:
  Against: requests
  Differences:
    - Sent: [IamUserAccessToBilling=ALLOW]
      Reason: Organizations allows it unless asked otherwise
