Version: 1
ResourceType: {From: aws_s3_bucket_public_access_block}
Properties:
  block_public_acls: {To: PublicAccessBlockConfiguration.BlockPublicAcls, Default: false}
  block_public_policy: {To: PublicAccessBlockConfiguration.BlockPublicPolicy, Default: false}
  ignore_public_acls: {To: PublicAccessBlockConfiguration.IgnorePublicAcls, Default: false}
  restrict_public_buckets: {To: PublicAccessBlockConfiguration.RestrictPublicBuckets, Default: false}
  skip_destroy: {OnDelete: "the block is a part of the bucket, so taking it out of the source changes the bucket; keep it in the source"}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
Checked: {Against: requests}
