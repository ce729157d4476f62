Version: 1
Draft: true
ResourceType: {From: aws_s3vectors_vector_bucket_policy, To: AWS::S3Vectors::VectorBucketPolicy}
Properties:
  policy: {To: Policy, Handler: json_load}
  vector_bucket_arn: VectorBucketArn
