Version: 1
Draft: true
ResourceType: {From: aws_comprehend_document_classifier, To: AWS::Comprehend::DocumentClassifier}
Properties:
  data_access_role_arn: DataAccessRoleArn
  input_data_config:
    To: InputDataConfig
    Type: Map
    Schema:
      augmented_manifests:
        To: AugmentedManifests
        Type: List
        Schema:
          attribute_names: AttributeNames
          s3_uri: S3Uri
          split: Split
      data_format: DataFormat
      label_delimiter: LabelDelimiter
      s3_uri: S3Uri
      test_s3_uri: TestS3Uri
  language_code: LanguageCode
  mode: Mode
  model_kms_key_id: ModelKmsKeyId
  name: DocumentClassifierName
  output_data_config:
    To: OutputDataConfig
    Type: Map
    Schema:
      kms_key_id: KmsKeyId
      s3_uri: S3Uri
  tags: {To: Tags, Handler: tags_dict_to_list}
  version_name: VersionName
  volume_kms_key_id: VolumeKmsKeyId
  vpc_config:
    To: VpcConfig
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnets: Subnets
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: input_data_config.augmented_manifests.annotation_data_s3_uri, input_data_config.augmented_manifests.document_type, input_data_config.augmented_manifests.source_documents_s3_uri, version_name_prefix
