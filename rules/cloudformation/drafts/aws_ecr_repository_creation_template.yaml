Version: 1
Draft: true
ResourceType: {From: aws_ecr_repository_creation_template, To: AWS::ECR::RepositoryCreationTemplate}
Properties:
  applied_for: AppliedFor
  custom_role_arn: CustomRoleArn
  description: Description
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      encryption_type: EncryptionType
      kms_key: KmsKey
  image_tag_mutability: ImageTagMutability
  lifecycle_policy: LifecyclePolicy
  prefix: Prefix
  repository_policy: RepositoryPolicy
  resource_tags: {To: ResourceTags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
# Unmapped: image_tag_mutability_exclusion_filter
