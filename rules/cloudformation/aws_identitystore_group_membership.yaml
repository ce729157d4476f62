Version: 1
ResourceType: {From: aws_identitystore_group_membership, To: AWS::IdentityStore::GroupMembership}
Properties:
  identity_store_id: IdentityStoreId
  group_id: GroupId
  member_id: MemberId.UserId
Attributes:
  id: {Value: '"${self.identity_store_id}/${att("MembershipId")}"'}
  membership_id: MembershipId
