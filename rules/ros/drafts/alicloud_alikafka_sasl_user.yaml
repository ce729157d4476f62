Version: 1
Draft: true
ResourceType: {From: alicloud_alikafka_sasl_user, To: ALIYUN::KAFKA::SaslUser}
Properties:
  instance_id: InstanceId
  mechanism: Mechanism
  password: {To: Password, Secret: true}
  type: Type
  username: Username
# Unmapped: kms_encrypted_password, kms_encryption_context
