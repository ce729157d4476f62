Version: 1
Draft: true
ResourceType: {From: alicloud_alb_security_policy, To: ALIYUN::ALB::SecurityPolicy}
Properties:
  ciphers: Ciphers
  resource_group_id: ResourceGroupId
  security_policy_name: SecurityPolicyName
  tls_versions: TLSVersions
Attributes:
  id: SecurityPolicyId
# Unmapped: dry_run, tags
