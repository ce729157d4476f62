Version: 1
Draft: true
ResourceType: {From: aws_efs_mount_target, To: AWS::EFS::MountTarget}
Properties:
  file_system_id: FileSystemId
  ip_address: IpAddress
  ip_address_type: IpAddressType
  ipv6_address: Ipv6Address
  security_groups: SecurityGroups
  subnet_id: SubnetId
Attributes:
  ip_address: IpAddress
