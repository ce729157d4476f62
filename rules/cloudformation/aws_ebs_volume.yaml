Version: 1
ResourceType: {From: aws_ebs_volume, To: AWS::EC2::Volume}
Properties:
  availability_zone: AvailabilityZone
  size: Size
  type: VolumeType
  iops: Iops
  throughput: Throughput
  encrypted: Encrypted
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
