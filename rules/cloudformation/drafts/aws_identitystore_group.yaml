Version: 1
Draft: true
ResourceType: {From: aws_identitystore_group, To: AWS::IdentityStore::Group}
Properties:
  description: Description
  display_name: DisplayName
  identity_store_id: IdentityStoreId
Attributes:
  group_id: GroupId
