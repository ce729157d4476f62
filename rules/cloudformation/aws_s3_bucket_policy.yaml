Version: 1
ResourceType: {From: aws_s3_bucket_policy, To: AWS::S3::BucketPolicy}
Properties:
  bucket: Bucket
  policy: {To: PolicyDocument, Handler: json_load}
Attributes:
  id: {Value: self.bucket}
Cases:
  - {When: peer_type(self.bucket) == "aws_s3_directory_bucket", To: AWS::S3Express::BucketPolicy}
Checked: {Against: requests}
