Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_connect_peer, To: AWS::EC2::TransitGatewayConnectPeer}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_attachment_id: TransitGatewayAttachmentId
# Unmapped: bgp_asn, inside_cidr_blocks, peer_address, transit_gateway_address
