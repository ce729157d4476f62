Version: 1
Draft: true
ResourceType: {From: alicloud_hbr_vault, To: ALIYUN::HBR::Vault}
Properties:
  description: Description
  encrypt_type: EncryptType
  kms_key_id: KmsKeyId
  redundancy_type: RedundancyType
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  vault_name: VaultName
  vault_storage_class: VaultStorageClass
  vault_type: VaultType
Attributes:
  create_time: CreateTime
  id: VaultId
  redundancy_type: RedundancyType
  resource_group_id: ResourceGroupId
  vault_storage_class: VaultStorageClass
  vault_type: VaultType
# Unmapped: worm_enabled
