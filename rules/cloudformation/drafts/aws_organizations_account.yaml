Version: 1
Draft: true
ResourceType: {From: aws_organizations_account, To: AWS::Organizations::Account}
Properties:
  email: Email
  name: AccountName
  role_name: RoleName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
  joined_method: JoinedMethod
  joined_timestamp: JoinedTimestamp
  state: State
  status: Status
# Unmapped: close_on_deletion, create_govcloud, iam_user_access_to_billing, parent_id
