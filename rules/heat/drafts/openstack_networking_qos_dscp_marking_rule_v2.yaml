Version: 1
Draft: true
ResourceType: {From: openstack_networking_qos_dscp_marking_rule_v2, To: OS::Neutron::QoSDscpMarkingRule}
Properties:
  dscp_mark: dscp_mark
# Unmapped: qos_policy_id, region
