Version: 1
ResourceType: {From: aws_kms_grant, To: Custom::KmsGrant}
Helper:
  Kind: call
  Allow:
    - {Actions: [kms:CreateGrant, kms:RevokeGrant], On: key_arn}
Let:
  # The key is named by its id or its ARN, and of a value that is looked up nobody knows which.
  key_arn: |
    (mentions(self.key_id, "arn:") ? self.key_id :
    contains(["aws_kms_key", "aws_kms_replica_key"], peer_type(self.key_id)) ? peer(self.key_id, "arn") : "arn:${partition}:kms:${region}:*:key/*")
Constants:
  Service: kms
  Id: GrantId
  Create.Action: CreateGrant
  Delete: {Action: RevokeGrant, IdParameter: GrantId, Ignore: [NotFoundException]}
Properties:
  key_id: {To: [Create.Parameters.KeyId, Delete.Parameters.KeyId]}
  name: Create.Parameters.Name
  grantee_principal: Create.Parameters.GranteePrincipal
  retiring_principal: Create.Parameters.RetiringPrincipal
  operations: Create.Parameters.Operations
  retire_on_delete: {OnDelete: 'the grant is revoked, and not retired; it ends all the same'}
  constraints:
    To: Create.Parameters.Constraints
    Type: Map
    Schema:
      encryption_context_equals: EncryptionContextEquals
      encryption_context_subset: EncryptionContextSubset
Set:
  # KMS makes a second grant for a repeated request, unless it has a name.
  Create.TokenParameter: 'given(self.name) ? null : "Name"'
Checks:
  - When: 'imported && !given(self.name)'
    Warning: the stack makes a second grant, and Terraform forgets the live one; revoke that afterwards, or it outlasts the stack
  - {When: '!given(self.name)', Code: differs, Warning: "the grant gets a made-up name, where Terraform's has none"}
  - {When: 'true', Info: "the helper's role makes the grant, so the key's policy must let the account's own IAM policies allow that"}
Attributes:
  id: {Value: '"${self.key_id}:${ref()}"'}
  grant_id: {Value: ref()}
