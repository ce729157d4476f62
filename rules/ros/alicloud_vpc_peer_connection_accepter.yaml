Version: 1
ResourceType: {From: alicloud_vpc_peer_connection_accepter}
Properties:
  force_delete: DeletionForce
  dry_run: {Only: [false], Harmless: it only asks for a trial of the request}
# A connection within one account, and so within one stack, is accepted when it is made.
Fold:
  - {Into: self.instance_id, Type: alicloud_vpc_peer_connection}
Attributes:
  id: {Value: self.instance_id}
