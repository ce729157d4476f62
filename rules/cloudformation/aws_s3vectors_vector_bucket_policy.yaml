Version: 1
ResourceType: {From: aws_s3vectors_vector_bucket_policy, To: AWS::S3Vectors::VectorBucketPolicy}
Properties:
  vector_bucket_arn: VectorBucketArn
  policy: {To: Policy, Handler: json_load}
