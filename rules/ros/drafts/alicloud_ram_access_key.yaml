Version: 1
Draft: true
ResourceType: {From: alicloud_ram_access_key, To: ALIYUN::RAM::AccessKey}
Properties:
  user_name: UserName
Attributes:
  id: AccessKeyId
  secret: AccessKeySecret
  status: Status
# Unmapped: pgp_key, secret_file, status
