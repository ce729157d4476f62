Version: 1
Draft: true
ResourceType: {From: aws_ebs_volume, To: AWS::EC2::Volume}
Properties:
  availability_zone: AvailabilityZone
  encrypted: Encrypted
  iops: Iops
  kms_key_id: KmsKeyId
  multi_attach_enabled: MultiAttachEnabled
  outpost_arn: OutpostArn
  size: Size
  snapshot_id: SnapshotId
  tags: {To: Tags, Handler: tags_dict_to_list}
  throughput: Throughput
  type: VolumeType
  volume_initialization_rate: VolumeInitializationRate
Attributes:
  id: {Value: ref()}
# Unmapped: final_snapshot
