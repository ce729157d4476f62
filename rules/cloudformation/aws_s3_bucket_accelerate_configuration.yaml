Version: 1
ResourceType: {From: aws_s3_bucket_accelerate_configuration}
Properties:
  expected_bucket_owner: {Harmless: "it only guards the request, and the bucket is in this stack"}
  status: AccelerateConfiguration.AccelerationStatus
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
