Version: 1
ResourceType: {From: aws_efs_mount_target, To: AWS::EFS::MountTarget}
Properties:
  file_system_id: FileSystemId
  subnet_id: SubnetId
  ip_address: IpAddress
  ip_address_type: IpAddressType
  ipv6_address: Ipv6Address
Set:
  SecurityGroups: 'given(self.security_groups) ? self.security_groups : unsupported("CloudFormation needs security_groups, where Terraform takes the default group of the VPC")'
Attributes:
  id: {Value: ref()}
  ip_address: {Value: 'mentions(first(self.ip_address_type, "unset"), "IPV6_ONLY") ? "" : att("IpAddress")'}
  dns_name: {Value: '"${self.file_system_id}.efs.${region}.${dns_suffix}"'}
  file_system_arn: {Value: '"arn:${partition}:elasticfilesystem:${region}:${account}:file-system/${self.file_system_id}"'}
  owner_id: {Value: account}
Checked: {Against: requests}
