Version: 1
Draft: true
ResourceType: {From: alicloud_rds_account, To: ALIYUN::RDS::Account}
Properties:
  account_description: AccountDescription
  account_name: AccountName
  account_password: {To: AccountPassword, Secret: true}
  account_type: AccountType
  db_instance_id: DBInstanceId
  description: AccountDescription
  name: AccountName
  password: {To: AccountPassword, Secret: true}
  type: AccountType
Attributes:
  account_name: AccountName
  name: AccountName
# Unmapped: check_policy, instance_id, kms_encrypted_password, kms_encryption_context, reset_permission_flag, status
