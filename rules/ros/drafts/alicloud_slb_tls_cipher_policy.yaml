Version: 1
Draft: true
ResourceType: {From: alicloud_slb_tls_cipher_policy, To: ALIYUN::SLB::TLSPolicy}
Properties:
  ciphers: Ciphers
  tls_versions: TlsVersions
# Unmapped: tls_cipher_policy_name
