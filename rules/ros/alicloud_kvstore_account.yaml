Version: 1
ResourceType: {From: alicloud_kvstore_account, To: ALIYUN::REDIS::Account}
Properties:
  instance_id: InstanceId
  account_name: AccountName
  description: AccountDescription
  account_password: {To: AccountPassword, Secret: true}
  kms_encrypted_password: {Unsupported: ROS cannot decrypt a password; give the password itself as a sensitive variable}
  account_type: {To: AccountType, Default: Normal}
  account_privilege: {To: AccountPrivilege, Default: RoleReadWrite}
Attributes:
  id: {Value: '"${self.instance_id}:${att("AccountName")}"'}
Checked: source
