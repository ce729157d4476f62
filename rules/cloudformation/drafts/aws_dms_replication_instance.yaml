Version: 1
Draft: true
ResourceType: {From: aws_dms_replication_instance, To: AWS::DMS::ReplicationInstance}
Properties:
  allocated_storage: AllocatedStorage
  allow_major_version_upgrade: AllowMajorVersionUpgrade
  auto_minor_version_upgrade: AutoMinorVersionUpgrade
  availability_zone: AvailabilityZone
  dns_name_servers: DnsNameServers
  engine_version: EngineVersion
  kms_key_arn: KmsKeyId
  multi_az: MultiAZ
  network_type: NetworkType
  preferred_maintenance_window: PreferredMaintenanceWindow
  publicly_accessible: PubliclyAccessible
  replication_instance_class: ReplicationInstanceClass
  replication_instance_id: ReplicationInstanceIdentifier
  replication_subnet_group_id: ReplicationSubnetGroupIdentifier
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_security_group_ids: VpcSecurityGroupIds
Attributes:
  id: {Value: 'self.replication_instance_id'}
  replication_instance_arn: {Value: ref()}
# Unmapped: apply_immediately, kerberos_authentication_settings
