Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_efs, To: AWS::DataSync::LocationEFS}
Properties:
  access_point_arn: AccessPointArn
  ec2_config:
    To: Ec2Config
    Type: Map
    Schema:
      security_group_arns: SecurityGroupArns
      subnet_arn: SubnetArn
  efs_file_system_arn: EfsFilesystemArn
  file_system_access_role_arn: FileSystemAccessRoleArn
  in_transit_encryption: InTransitEncryption
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
  id: {Value: ref()}
