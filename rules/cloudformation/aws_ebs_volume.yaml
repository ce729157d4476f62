Version: 1
ResourceType: {From: aws_ebs_volume, To: AWS::EC2::Volume}
Properties:
  availability_zone: AvailabilityZone
  size: {To: Size, ZeroIsUnset: true}
  type: VolumeType
  iops: {To: Iops, ZeroIsUnset: true, Unpinned: it follows from the type and size}
  throughput: {To: Throughput, Unpinned: it follows from the type and size}
  # The provider never sends false, which would contradict an encrypted snapshot.
  encrypted: {To: Encrypted, When: 'given(self.snapshot_id) ? value : true'}
  kms_key_id: KmsKeyId
  multi_attach_enabled: MultiAttachEnabled
  outpost_arn: OutpostArn
  snapshot_id: SnapshotId
  volume_initialization_rate: VolumeInitializationRate
  tags: {To: Tags, Handler: tags_dict_to_list}
Beside:
  DeletionPolicy: 'self.final_snapshot == true ? "Snapshot" : null'
  UpdateReplacePolicy: 'self.final_snapshot == true ? "Snapshot" : null'
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:volume/${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Written: [MultiAttachEnabled=false]
      Reason: the provider leaves a false flag out, and EC2 takes that for false
    - Written: [Encrypted=false]
      Reason: the provider leaves a false flag out; with either, the volume is encrypted only if the account does so by default
