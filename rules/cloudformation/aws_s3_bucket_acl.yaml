Version: 1
ResourceType: {From: aws_s3_bucket_acl}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  acl:
    To: AccessControl
    Values:
      private: Private
      public-read: PublicRead
      public-read-write: PublicReadWrite
      authenticated-read: AuthenticatedRead
      aws-exec-read: AwsExecRead
      bucket-owner-read: BucketOwnerRead
      bucket-owner-full-control: BucketOwnerFullControl
      log-delivery-write: LogDeliveryWrite
  access_control_policy: {Unsupported: "CloudFormation sets canned ACLs only, so grant the access in a bucket policy"}
Checks:
  - When: 'given(self.acl) ? contains(["public-read", "public-read-write", "authenticated-read"], self.acl) : false'
    Argument: acl
    Warning: S3 may refuse a public ACL while it makes the bucket, before public access is unblocked; if so, add AccessControl in a second deployment
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: 'join(",", [for part in [self.bucket, self.expected_bucket_owner, self.acl] : part if given(part)])'}
Checked:
  Against: requests
  Differences:
    - Sent: [acl=log-delivery-write]
      Written: [AccessControl=LogDeliveryWrite]
      Reason: CloudFormation has its own spelling of each canned ACL
