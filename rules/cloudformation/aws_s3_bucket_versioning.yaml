Version: 1
ResourceType: {From: aws_s3_bucket_versioning}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  versioning_configuration:
    Type: Map
    Schema:
      status: {To: VersioningConfiguration.Status, Values: {Enabled: Enabled, Suspended: Suspended, Disabled: null}}
      mfa_delete: {Only: [Disabled], Harmless: MFA delete is off unless asked for}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
Checked:
  Against: requests
  Differences:
    - Sent: [MfaDelete=Disabled]
      Reason: MFA delete is off unless asked for
