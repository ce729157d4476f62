Version: 1
Draft: true
ResourceType: {From: alicloud_cas_certificate, To: ALIYUN::CAS::Certificate}
Properties:
  cert: Cert
  certificate_name: Name
  key: Key
  lang: Lang
  name: Name
# Unmapped: encrypt_cert, encrypt_private_key, resource_group_id, sign_cert, sign_private_key, tags
