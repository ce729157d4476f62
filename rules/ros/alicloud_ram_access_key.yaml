Version: 1
ResourceType: {From: alicloud_ram_access_key, To: ALIYUN::RAM::AccessKey}
Properties:
  user_name: UserName
  status: {Only: [Active], Harmless: a new key is active}
  secret_file: {Unsupported: a stack cannot write a local file; output the secret attribute}
  pgp_key: {Unsupported: ROS cannot encrypt the secret; output the secret attribute}
Attributes:
  id: AccessKeyId
  secret: AccessKeySecret
  status: Status
  encrypted_secret: {Value: 'given(self.pgp_key) ? unsupported("ROS cannot encrypt the secret") : null'}
  key_fingerprint: {Value: 'given(self.pgp_key) ? unsupported("ROS cannot encrypt the secret") : null'}
Checked: source
