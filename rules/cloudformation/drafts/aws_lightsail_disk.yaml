Version: 1
Draft: true
ResourceType: {From: aws_lightsail_disk, To: AWS::Lightsail::Disk}
Properties:
  availability_zone: AvailabilityZone
  name: DiskName
  size_in_gb: SizeInGb
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DiskArn
  id: {Value: ref()}
  support_code: SupportCode
