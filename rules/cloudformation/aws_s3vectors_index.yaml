Version: 1
ResourceType: {From: aws_s3vectors_index, To: AWS::S3Vectors::Index}
Properties:
  index_name: IndexName
  vector_bucket_name: VectorBucketName
  data_type: DataType
  dimension: Dimension
  distance_metric: DistanceMetric
  encryption_configuration: {To: EncryptionConfiguration, Type: Map, Schema: {sse_type: SseType, kms_key_arn: KmsKeyArn}}
  metadata_configuration: {To: MetadataConfiguration, Type: Map, Schema: {non_filterable_metadata_keys: NonFilterableMetadataKeys}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  index_arn: IndexArn
  creation_time: CreationTime
