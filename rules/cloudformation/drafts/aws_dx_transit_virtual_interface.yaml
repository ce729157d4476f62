Version: 1
Draft: true
ResourceType: {From: aws_dx_transit_virtual_interface, To: AWS::DirectConnect::TransitVirtualInterface}
Properties:
  connection_id: ConnectionId
  mtu: Mtu
  name: VirtualInterfaceName
  sitelink_enabled: EnableSiteLink
  tags: {To: Tags, Handler: tags_dict_to_list}
  vlan: Vlan
Attributes:
  arn: VirtualInterfaceArn
# Unmapped: address_family, amazon_address, bgp_asn, bgp_auth_key, customer_address, dx_gateway_id
