Version: 1
ResourceType: {From: aws_s3_account_public_access_block, To: Custom::AccountPublicAccessBlock}
Helper:
  Kind: call
  Allow:
    - {Actions: [s3:PutAccountPublicAccessBlock], On: '"*"'}
Let:
  owner: first(self.account_id, account)
Constants:
  Service: s3control
  Create.Action: PutPublicAccessBlock
  Delete: {Action: DeletePublicAccessBlock, Ignore: [NoSuchPublicAccessBlockConfiguration]}
Properties:
  block_public_acls: {To: Create.Parameters.PublicAccessBlockConfiguration.BlockPublicAcls, Default: false}
  block_public_policy: {To: Create.Parameters.PublicAccessBlockConfiguration.BlockPublicPolicy, Default: false}
  ignore_public_acls: {To: Create.Parameters.PublicAccessBlockConfiguration.IgnorePublicAcls, Default: false}
  restrict_public_buckets: {To: Create.Parameters.PublicAccessBlockConfiguration.RestrictPublicBuckets, Default: false}
Set:
  Identity: owner
  Create.Parameters.AccountId: owner
  Delete.Parameters.AccountId: owner
Attributes:
  id: {Value: owner}
  account_id: {Value: owner}
