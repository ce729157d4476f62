Version: 1
Draft: true
ResourceType: {From: alicloud_polardb_account_privilege, To: ALIYUN::POLARDB::AccountPrivilege}
Properties:
  account_name: AccountName
  account_privilege: {To: AccountPrivilege, Default: ReadOnly}
  db_cluster_id: DBClusterId
# Unmapped: db_names
