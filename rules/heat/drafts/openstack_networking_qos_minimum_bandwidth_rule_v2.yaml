Version: 1
Draft: true
ResourceType: {From: openstack_networking_qos_minimum_bandwidth_rule_v2, To: OS::Neutron::QoSMinimumBandwidthRule}
Properties:
  direction: direction
  min_kbps: min_kbps
# Unmapped: qos_policy_id, region
