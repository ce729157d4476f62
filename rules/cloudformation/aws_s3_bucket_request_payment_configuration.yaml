Version: 1
ResourceType: {From: aws_s3_bucket_request_payment_configuration}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  payer: {Only: [BucketOwner], Harmless: the owner pays unless asked otherwise}
Fold:
  - {Into: self.bucket, Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
