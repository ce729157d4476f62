Version: 1
Draft: true
ResourceType: {From: alicloud_polardb_account, To: ALIYUN::POLARDB::Account}
Properties:
  account_description: AccountDescription
  account_name: AccountName
  account_password: {To: AccountPassword, Secret: true}
  account_type: AccountType
  db_cluster_id: DBClusterId
# Unmapped: account_lock_state, account_password_valid_time, kms_encrypted_password, kms_encryption_context
