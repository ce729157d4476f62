Version: 1
ResourceType: {From: aws_identitystore_group, To: AWS::IdentityStore::Group}
Properties:
  identity_store_id: IdentityStoreId
  display_name: DisplayName
  description: Description
Attributes:
  id: {Value: '"${self.identity_store_id}/${att("GroupId")}"'}
  group_id: GroupId
  arn: {Value: '"arn:${partition}:identitystore:::group/${att("GroupId")}"'}
Checked: {Against: requests}
