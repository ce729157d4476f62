Version: 1
ResourceType: {From: aws_vpclattice_target_group_attachment}
Properties:
  target: {To: Targets, Type: List, Schema: {id: Id, port: {To: Port, ZeroIsUnset: true}}}
Fold:
  - {Into: self.target_group_identifier, Type: aws_vpclattice_target_group}
