Version: 1
Draft: true
ResourceType: {From: aws_verifiedpermissions_policy_store, To: AWS::VerifiedPermissions::PolicyStore}
Properties:
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
  validation_settings:
    To: ValidationSettings
    Type: Map
    Schema:
      mode: Mode
Attributes:
  arn: Arn
  policy_store_id: PolicyStoreId
# Unmapped: deletion_protection
