Version: 1
ResourceType: {From: alicloud_rds_account, To: ALIYUN::RDS::Account}
Properties:
  db_instance_id: DBInstanceId
  instance_id: DBInstanceId
  account_name: AccountName
  name: AccountName
  account_description: AccountDescription
  description: AccountDescription
  account_type: AccountType
  type: AccountType
  account_password: {To: AccountPassword, Secret: true}
  password: {To: AccountPassword, Secret: true}
  kms_encrypted_password: {Unsupported: ROS cannot decrypt a password; give the password itself as a sensitive variable}
  reset_permission_flag: {Default: false, Harmless: a new account has no permissions to reset}
  status: {Default: Available, Only: [Available], Harmless: a new account is available}
Attributes:
  id: {Value: '"${first(self.db_instance_id, self.instance_id)}:${att("AccountName")}"'}
  name: {Value: self.account_name}
  account_name: {Value: self.name}
  instance_id: {Value: self.db_instance_id}
  db_instance_id: {Value: self.instance_id}
  description: {Value: 'given(self.account_description) ? self.account_description : ""'}
  account_description: {Value: 'given(self.description) ? self.description : ""'}
  type: {Value: 'first(self.account_type, "Normal")'}
  account_type: {Value: 'first(self.type, "Normal")'}
Checked: source
