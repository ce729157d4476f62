Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_connect_peer, To: AWS::NetworkManager::ConnectPeer}
Properties:
  bgp_options:
    To: BgpOptions
    Type: Map
    Schema:
      peer_asn: PeerAsn
  connect_attachment_id: ConnectAttachmentId
  core_network_address: CoreNetworkAddress
  inside_cidr_blocks: InsideCidrBlocks
  peer_address: PeerAddress
  subnet_arn: SubnetArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  connect_peer_id: ConnectPeerId
  core_network_id: CoreNetworkId
  created_at: CreatedAt
  edge_location: EdgeLocation
  id: {Value: ref()}
  state: State
