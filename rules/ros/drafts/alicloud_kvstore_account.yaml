Version: 1
Draft: true
ResourceType: {From: alicloud_kvstore_account, To: ALIYUN::REDIS::Account}
Properties:
  account_name: AccountName
  account_password: {To: AccountPassword, Secret: true}
  account_privilege: AccountPrivilege
  account_type: AccountType
  description: AccountDescription
  instance_id: InstanceId
# Unmapped: kms_encrypted_password, kms_encryption_context
