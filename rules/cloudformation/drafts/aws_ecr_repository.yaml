Version: 1
Draft: true
ResourceType: {From: aws_ecr_repository, To: AWS::ECR::Repository}
Properties:
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      encryption_type: EncryptionType
      kms_key: KmsKey
  image_scanning_configuration:
    To: ImageScanningConfiguration
    Type: Map
    Schema:
      scan_on_push: ScanOnPush
  image_tag_mutability: ImageTagMutability
  name: RepositoryName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: force_delete, image_tag_mutability_exclusion_filter
