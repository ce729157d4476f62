Version: 1
ResourceType: {From: aws_s3_bucket_ownership_controls}
Properties:
  rule: {To: OwnershipControls.Rules, Type: List, Schema: {object_ownership: ObjectOwnership}}
Fold:
  - {Into: self.bucket, Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
