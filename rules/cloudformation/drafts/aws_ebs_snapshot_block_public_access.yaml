Version: 1
Draft: true
ResourceType: {From: aws_ebs_snapshot_block_public_access, To: AWS::EC2::SnapshotBlockPublicAccess}
Properties:
  state: State
