Version: 1
Draft: true
ResourceType: {From: alicloud_adb_lake_account, To: ALIYUN::ADBLake::Account}
Properties:
  account_description: AccountDescription
  account_name: AccountName
  account_password: {To: AccountPassword, Secret: true}
  account_type: AccountType
  db_cluster_id: DBClusterId
# Unmapped: account_privileges, ram_user_list
