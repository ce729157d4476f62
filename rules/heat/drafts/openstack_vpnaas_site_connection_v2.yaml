Version: 1
Draft: true
ResourceType: {From: openstack_vpnaas_site_connection_v2, To: OS::Neutron::IPsecSiteConnection}
Properties:
  admin_state_up: admin_state_up
  description: description
  dpd:
    To: dpd
    Type: Map
    Schema:
      interval: interval
      timeout: timeout
  ikepolicy_id: ikepolicy_id
  initiator: initiator
  ipsecpolicy_id: ipsecpolicy_id
  mtu: mtu
  name: name
  peer_address: peer_address
  peer_cidrs: peer_cidrs
  peer_id: peer_id
  psk: psk
  vpnservice_id: vpnservice_id
Attributes:
  id: {Value: ref()}
  initiator: initiator
  mtu: mtu
  tenant_id: tenant_id
# Unmapped: dpd.action, local_ep_group_id, local_id, peer_ep_group_id, region, tenant_id, value_specs
