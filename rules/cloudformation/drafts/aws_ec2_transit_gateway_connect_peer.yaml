Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_connect_peer, To: AWS::EC2::TransitGatewayConnectPeer}
Properties:
  inside_cidr_blocks: ConnectPeerConfiguration.InsideCidrBlocks
  peer_address: ConnectPeerConfiguration.PeerAddress
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_address: ConnectPeerConfiguration.TransitGatewayAddress
  transit_gateway_attachment_id: TransitGatewayAttachmentId
Attributes:
  id: {Value: ref()}
# Unmapped: bgp_asn
