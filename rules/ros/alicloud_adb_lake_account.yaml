Version: 1
ResourceType: {From: alicloud_adb_lake_account, To: ALIYUN::ADBLake::Account}
Properties:
  db_cluster_id: DBClusterId
  account_name: AccountName
  account_password: {To: AccountPassword, Secret: true}
  account_description: AccountDescription
  account_type: AccountType
Constants: {Engine: AnalyticDB}
Attributes:
  id: {Value: '"${self.db_cluster_id}:${att("AccountName")}"'}
Checked: source
