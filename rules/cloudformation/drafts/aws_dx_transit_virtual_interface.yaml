Version: 1
Draft: true
ResourceType: {From: aws_dx_transit_virtual_interface, To: AWS::DirectConnect::TransitVirtualInterface}
Properties:
  address_family: BgpPeers.0.AddressFamily
  amazon_address: BgpPeers.0.AmazonAddress
  bgp_asn: BgpPeers.0.Asn
  bgp_auth_key: BgpPeers.0.AuthKey
  connection_id: ConnectionId
  customer_address: BgpPeers.0.CustomerAddress
  dx_gateway_id: DirectConnectGatewayId
  mtu: Mtu
  name: VirtualInterfaceName
  sitelink_enabled: EnableSiteLink
  tags: {To: Tags, Handler: tags_dict_to_list}
  vlan: Vlan
Attributes:
  arn: VirtualInterfaceArn
  id: {Value: 'att("VirtualInterfaceId")'}
