Version: 1
Draft: true
ResourceType: {From: alicloud_nlb_security_policy, To: ALIYUN::NLB::SecurityPolicy}
Properties:
  ciphers: Ciphers
  resource_group_id: ResourceGroupId
  security_policy_name: SecurityPolicyName
  tls_versions: TlsVersions
Attributes:
  id: SecurityPolicyId
# Unmapped: tags
