Version: 1
ResourceType: {From: aws_s3_bucket_accelerate_configuration}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  status: AccelerateConfiguration.AccelerationStatus
Fold:
  - {Into: self.bucket, Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
