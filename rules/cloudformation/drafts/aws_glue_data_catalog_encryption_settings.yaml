Version: 1
Draft: true
ResourceType: {From: aws_glue_data_catalog_encryption_settings, To: AWS::Glue::DataCatalogEncryptionSettings}
Properties:
  catalog_id: CatalogId
  data_catalog_encryption_settings:
    To: DataCatalogEncryptionSettings
    Type: Map
    Schema:
      connection_password_encryption:
        To: ConnectionPasswordEncryption
        Type: Map
        Schema:
          return_connection_password_encrypted: ReturnConnectionPasswordEncrypted
      encryption_at_rest:
        To: EncryptionAtRest
        Type: Map
        Schema:
          catalog_encryption_mode: CatalogEncryptionMode
          catalog_encryption_service_role: CatalogEncryptionServiceRole
          sse_aws_kms_key_id: SseAwsKmsKeyId
Set:
  CatalogId: 'given(self.catalog_id) ? null : account'
Attributes:
  catalog_id: {Value: ref()}
# Unmapped: data_catalog_encryption_settings.connection_password_encryption.aws_kms_key_id
