Version: 1
Draft: true
ResourceType: {From: aws_s3vectors_index, To: AWS::S3Vectors::Index}
Properties:
  data_type: DataType
  dimension: Dimension
  distance_metric: DistanceMetric
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      kms_key_arn: KmsKeyArn
      sse_type: SseType
  index_name: IndexName
  metadata_configuration:
    To: MetadataConfiguration
    Type: Map
    Schema:
      non_filterable_metadata_keys: NonFilterableMetadataKeys
  tags: {To: Tags, Handler: tags_dict_to_list}
  vector_bucket_name: VectorBucketName
Attributes:
  creation_time: CreationTime
  index_arn: IndexArn
