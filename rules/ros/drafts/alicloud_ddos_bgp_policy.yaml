Version: 1
Draft: true
ResourceType: {From: alicloud_ddos_bgp_policy, To: ALIYUN::DDoS::Policy}
Properties:
  policy_name: PolicyName
  type: Type
Attributes:
  id: PolicyId
# Unmapped: content
