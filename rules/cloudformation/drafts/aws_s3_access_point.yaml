Version: 1
Draft: true
ResourceType: {From: aws_s3_access_point, To: AWS::S3::AccessPoint}
Properties:
  bucket: Bucket
  bucket_account_id: BucketAccountId
  name: Name
  policy: {To: Policy, Handler: json_load}
  public_access_block_configuration:
    To: PublicAccessBlockConfiguration
    Type: Map
    Schema:
      block_public_acls: BlockPublicAcls
      block_public_policy: BlockPublicPolicy
      ignore_public_acls: IgnorePublicAcls
      restrict_public_buckets: RestrictPublicBuckets
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_configuration:
    To: VpcConfiguration
    Type: Map
    Schema:
      vpc_id: VpcId
Attributes:
  alias: Alias
  arn: Arn
  network_origin: NetworkOrigin
# Unmapped: account_id
