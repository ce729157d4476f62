Version: 1
Draft: true
ResourceType: {From: openstack_networking_qos_bandwidth_limit_rule_v2, To: OS::Neutron::QoSBandwidthLimitRule}
Properties:
  direction: direction
  max_burst_kbps: max_burst_kbps
  max_kbps: max_kbps
# Unmapped: qos_policy_id, region
