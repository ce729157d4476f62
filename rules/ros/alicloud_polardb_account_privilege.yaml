Version: 1
ResourceType: {From: alicloud_polardb_account_privilege, To: ALIYUN::POLARDB::AccountPrivilege}
ForEach: self.db_names
Properties:
  db_cluster_id: DBClusterId
  account_name: AccountName
  account_privilege: {To: AccountPrivilege, Default: ReadOnly}
Set: {DBName: each.value}
Attributes:
  id: {Value: '"${self.db_cluster_id}:${self.account_name}:${self.account_privilege}"'}
Checked: source
