Version: 1
Draft: true
ResourceType: {From: aws_s3vectors_vector_bucket, To: AWS::S3Vectors::VectorBucket}
Properties:
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      kms_key_arn: KmsKeyArn
      sse_type: SseType
  tags: {To: Tags, Handler: tags_dict_to_list}
  vector_bucket_name: VectorBucketName
Attributes:
  creation_time: CreationTime
  vector_bucket_arn: VectorBucketArn
# Unmapped: force_destroy
