Version: 1
Draft: true
ResourceType: {From: openstack_compute_flavor_v2, To: OS::Nova::Flavor}
Properties:
  disk: disk
  ephemeral: ephemeral
  extra_specs: extra_specs
  flavor_id: flavorid
  is_public: is_public
  name: name
  ram: ram
  rx_tx_factor: rxtx_factor
  swap: swap
  vcpus: vcpus
Attributes:
  id: {Value: ref()}
# Unmapped: description, region
