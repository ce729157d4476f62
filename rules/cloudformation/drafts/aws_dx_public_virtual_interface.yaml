Version: 1
Draft: true
ResourceType: {From: aws_dx_public_virtual_interface, To: AWS::DirectConnect::PublicVirtualInterface}
Properties:
  connection_id: ConnectionId
  name: VirtualInterfaceName
  route_filter_prefixes: RouteFilterPrefixes
  tags: {To: Tags, Handler: tags_dict_to_list}
  vlan: Vlan
Attributes:
  arn: VirtualInterfaceArn
# Unmapped: address_family, amazon_address, bgp_asn, bgp_auth_key, customer_address
