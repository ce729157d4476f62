Version: 1
ResourceType: {From: aws_s3_bucket_object_lock_configuration}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  object_lock_enabled: {To: ObjectLockConfiguration.ObjectLockEnabled, Default: Enabled}
  rule: {To: ObjectLockConfiguration.Rule, Type: Map, Schema: {default_retention: {To: DefaultRetention, Type: Map, Schema: {mode: Mode, days: Days, years: Years}}}}
  token: {Secret: true, Harmless: it is needed only to lock a bucket that already exists}
Constants: {ObjectLockEnabled: true}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
Checked:
  Against: requests
  Differences:
    - Written: [ObjectLockEnabled=true]
      Reason: the call turns the lock on for a bucket that exists, and a stack asks for it as it makes the bucket
