Version: 1
ResourceType: {From: alicloud_polardb_account, To: ALIYUN::POLARDB::Account}
Properties:
  db_cluster_id: DBClusterId
  account_name: AccountName
  account_description: AccountDescription
  account_password: {To: AccountPassword, Secret: true}
  kms_encrypted_password: {Unsupported: ROS cannot decrypt a password; give the password itself as a sensitive variable}
  account_type: {To: AccountType, Default: Normal}
  account_lock_state: {Default: UnLock, Only: [UnLock], Harmless: a new account is not locked}
Attributes:
  id: {Value: '"${self.db_cluster_id}:${self.account_name}"'}
Checked: source
