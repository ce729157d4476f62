Version: 1
ResourceType: {From: openstack_networking_router_v2, To: OS::Neutron::Router}
Properties:
  name: name
  admin_state_up: admin_state_up
  distributed: distributed
  availability_zone_hints: availability_zone_hints
  tags: tags
  external_network_id: external_gateway_info.network
  external_gateway: external_gateway_info.network
  enable_snat: external_gateway_info.enable_snat
  external_fixed_ip: {To: external_gateway_info.external_fixed_ips, Type: List, Schema: {subnet_id: subnet, ip_address: ip_address}}
  value_specs: value_specs
  description: value_specs.description
  vendor_options: {Harmless: they change only the order of the provider's calls}
Attributes:
  id: {Value: ref()}
  name: name
  tenant_id: tenant_id
  external_fixed_ip: {Value: '[for i in range(max(1, length(self.external_fixed_ip))) : {for k in ["ip_address", "subnet_id"] : k => att("external_gateway_info", "external_fixed_ips", i, k)}]'}
  all_tags: {Value: self.tags}
