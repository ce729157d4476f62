Version: 1
Draft: true
ResourceType: {From: aws_odb_network_peering_connection, To: AWS::ODB::OdbPeeringConnection}
Properties:
  display_name: DisplayName
  odb_network_id: OdbNetworkId
  peer_network_id: PeerNetworkId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: OdbPeeringConnectionArn
  odb_network_arn: OdbNetworkArn
  peer_network_arn: PeerNetworkArn
  peer_network_cidrs: PeerNetworkCidrs
# Unmapped: odb_network_arn, peer_network_cidrs
