Version: 1
ResourceType: {From: aws_s3_access_point, To: AWS::S3::AccessPoint}
Let:
  arn: '"arn:${partition}:s3:${region}:${account}:accesspoint/${self.name}"'
Properties:
  name: Name
  bucket: Bucket
  bucket_account_id: BucketAccountId
  account_id: {Harmless: an access point can be made only in the account that deploys it}
  policy: {To: Policy, Handler: json_load}
  vpc_configuration: {To: VpcConfiguration, Type: Map, Schema: {vpc_id: VpcId}}
  public_access_block_configuration:
    To: PublicAccessBlockConfiguration
    Type: Map
    Schema:
      block_public_acls: {To: BlockPublicAcls, Default: true}
      block_public_policy: {To: BlockPublicPolicy, Default: true}
      ignore_public_acls: {To: IgnorePublicAcls, Default: true}
      restrict_public_buckets: {To: RestrictPublicBuckets, Default: true}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"${account}:${self.name}"'}
  arn: {To: Arn, Detached: arn}
  alias: Alias
  network_origin: NetworkOrigin
  account_id: {Value: account}
  domain_name: {Value: '"${self.name}-${account}.s3-accesspoint.${region}.${dns_suffix}"'}
