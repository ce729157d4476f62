Version: 1
Draft: true
ResourceType: {From: aws_m2_environment, To: AWS::M2::Environment}
Properties:
  description: Description
  engine_type: EngineType
  engine_version: EngineVersion
  high_availability_config:
    To: HighAvailabilityConfig
    Type: Map
    Schema:
      desired_capacity: DesiredCapacity
  instance_type: InstanceType
  kms_key_id: KmsKeyId
  name: Name
  preferred_maintenance_window: PreferredMaintenanceWindow
  publicly_accessible: PubliclyAccessible
  security_group_ids: SecurityGroupIds
  storage_configuration:
    To: StorageConfigurations
    Type: List
    Schema:
      efs:
        To: Efs
        Type: Map
        Schema:
          file_system_id: FileSystemId
          mount_point: MountPoint
      fsx:
        To: Fsx
        Type: Map
        Schema:
          file_system_id: FileSystemId
          mount_point: MountPoint
  subnet_ids: SubnetIds
  tags: Tags
Attributes:
  arn: EnvironmentArn
  environment_id: EnvironmentId
  id: {Value: 'att("EnvironmentId")'}
# Unmapped: apply_changes_during_maintenance_window, force_update
