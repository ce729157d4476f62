Version: 1
Draft: true
ResourceType: {From: aws_vpc_peering_connection, To: AWS::EC2::VPCPeeringConnection}
Properties:
  peer_owner_id: PeerOwnerId
  peer_region: PeerRegion
  peer_vpc_id: PeerVpcId
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
# Unmapped: accepter, auto_accept, requester
