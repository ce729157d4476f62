Version: 1
Draft: true
ResourceType: {From: openstack_networking_subnet_v2, To: OS::Neutron::Subnet}
Properties:
  allocation_pool:
    To: allocation_pools
    Type: List
    Schema:
      end: end
      start: start
  cidr: cidr
  dns_nameservers: dns_nameservers
  enable_dhcp: enable_dhcp
  gateway_ip: gateway_ip
  ip_version: ip_version
  ipv6_address_mode: ipv6_address_mode
  ipv6_ra_mode: ipv6_ra_mode
  name: name
  network_id: network
  segment_id: segment
  subnetpool_id: subnetpool
  tags: tags
  tenant_id: tenant_id
  value_specs: value_specs
Attributes:
  cidr: cidr
  gateway_ip: gateway_ip
  id: {Value: ref()}
  tenant_id: tenant_id
# Unmapped: description, dns_publish_fixed_ip, no_gateway, prefix_length, region, service_types
