Version: 1
Draft: true
ResourceType: {From: openstack_networking_quota_v2, To: OS::Neutron::Quota}
Properties:
  floatingip: floatingip
  network: network
  port: port
  project_id: project
  rbac_policy: rbac_policy
  router: router
  security_group: security_group
  security_group_rule: security_group_rule
  subnet: subnet
  subnetpool: subnetpool
# Unmapped: region
