Version: 1
Draft: true
ResourceType: {From: alicloud_governance_account, To: ALIYUN::ResourceManager::Account}
Properties:
  display_name: DisplayName
  folder_id: FolderId
  payer_account_id: PayerAccountId
Attributes:
  account_id: AccountId
# Unmapped: account_id, account_name_prefix, account_tags, baseline_id, default_domain_name
