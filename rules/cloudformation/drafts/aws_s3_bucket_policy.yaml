Version: 1
Draft: true
ResourceType: {From: aws_s3_bucket_policy, To: AWS::S3::BucketPolicy}
Properties:
  bucket: Bucket
  policy: {To: PolicyDocument, Handler: json_load}
