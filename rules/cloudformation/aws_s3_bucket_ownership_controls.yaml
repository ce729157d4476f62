Version: 1
ResourceType: {From: aws_s3_bucket_ownership_controls}
Properties:
  rule: {To: OwnershipControls.Rules, Type: List, Schema: {object_ownership: ObjectOwnership}}
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
Checked: {Against: requests}
