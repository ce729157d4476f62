Version: 1
ResourceType: {From: alicloud_alikafka_sasl_user, To: ALIYUN::KAFKA::SaslUser}
Properties:
  instance_id: InstanceId
  username: Username
  password: {To: Password, Secret: true}
  kms_encrypted_password: {Unsupported: ROS cannot decrypt a password; give the password itself as a sensitive variable}
  type: {To: Type, Default: plain}
  mechanism: Mechanism
Attributes:
  id: {Value: '"${self.instance_id}:${att("Username")}"'}
Checked: source
