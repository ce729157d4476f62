Version: 1
Draft: true
ResourceType: {From: openstack_containerinfra_cluster_v1, To: OS::Magnum::Cluster}
Properties:
  cluster_template_id: cluster_template
  create_timeout: create_timeout
  discovery_url: discovery_url
  keypair: keypair
  master_count: master_count
  name: name
  node_count: node_count
Attributes:
  api_address: api_address
  coe_version: coe_version
  container_version: container_version
  create_timeout: create_timeout
  discovery_url: discovery_url
  id: {Value: ref()}
  keypair: keypair
  master_addresses: master_addresses
  master_count: master_count
  name: name
  node_addresses: node_addresses
  stack_id: stack_id
# Unmapped: docker_volume_size, fixed_network, fixed_subnet, flavor, floating_ip_enabled, labels, master_flavor, master_lb_enabled, merge_labels, region
