Version: 1
ResourceType: {From: alicloud_db_account_privilege, To: ALIYUN::RDS::AccountPrivilege}
ForEach: self.db_names
Properties:
  instance_id: DBInstanceId
  account_name: AccountName
  privilege: {To: AccountPrivilege, Default: ReadOnly}
Set: {DBName: each.value}
Attributes:
  id: {Value: '"${self.instance_id}:${self.account_name}:${self.privilege}"'}
Checked: source
