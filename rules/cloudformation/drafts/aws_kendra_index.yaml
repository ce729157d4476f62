Version: 1
Draft: true
ResourceType: {From: aws_kendra_index, To: AWS::Kendra::Index}
Properties:
  capacity_units:
    To: CapacityUnits
    Type: Map
    Schema:
      query_capacity_units: QueryCapacityUnits
      storage_capacity_units: StorageCapacityUnits
  description: Description
  edition: Edition
  name: Name
  role_arn: RoleArn
  server_side_encryption_configuration:
    To: ServerSideEncryptionConfiguration
    Type: Map
    Schema:
      kms_key_id: KmsKeyId
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_context_policy: UserContextPolicy
  user_token_configurations:
    To: UserTokenConfigurations
    Type: List
    Schema:
      json_token_type_configuration:
        To: JsonTokenTypeConfiguration
        Type: Map
        Schema:
          group_attribute_field: GroupAttributeField
          user_name_attribute_field: UserNameAttributeField
      jwt_token_type_configuration:
        To: JwtTokenTypeConfiguration
        Type: Map
        Schema:
          claim_regex: ClaimRegex
          group_attribute_field: GroupAttributeField
          issuer: Issuer
          key_location: KeyLocation
          url: URL
          user_name_attribute_field: UserNameAttributeField
Set:
  Edition: 'given(self.edition) ? null : "ENTERPRISE_EDITION"'
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: document_metadata_configuration_updates, user_group_resolution_configuration, user_token_configurations.jwt_token_type_configuration.secrets_manager_arn
