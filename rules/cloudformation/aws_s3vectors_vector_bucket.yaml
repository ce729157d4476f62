Version: 1
ResourceType: {From: aws_s3vectors_vector_bucket, To: AWS::S3Vectors::VectorBucket}
Properties:
  vector_bucket_name: VectorBucketName
  force_destroy: {OnDelete: 'CloudFormation cannot delete a bucket that holds indexes; delete those from outside the stack first'}
  encryption_configuration: {To: EncryptionConfiguration, Type: Map, Schema: {sse_type: SseType, kms_key_arn: KmsKeyArn}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  vector_bucket_arn: VectorBucketArn
  creation_time: CreationTime
