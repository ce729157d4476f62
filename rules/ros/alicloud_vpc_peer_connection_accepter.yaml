Version: 1
ResourceType: {From: alicloud_vpc_peer_connection_accepter}
Properties:
  force_delete: DeletionForce
  dry_run: {Only: [false], Harmless: it only asks for a trial of the request}
Fold:
  - {Into: self.instance_id, Type: alicloud_vpc_peer_connection}
Checks:
  - When: peer(self.instance_id, "accepting_ali_uid") != account
    Error: ROS cannot accept a connection from another account; accept it there after deployment
Attributes:
  id: {Value: self.instance_id}
