Version: 1
Draft: true
ResourceType: {From: aws_identitystore_group_membership, To: AWS::IdentityStore::GroupMembership}
Properties:
  group_id: GroupId
  identity_store_id: IdentityStoreId
Attributes:
  membership_id: MembershipId
# Unmapped: member_id
