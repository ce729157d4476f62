Version: 1
ResourceType: {From: aws_neptune_cluster_instance, To: AWS::Neptune::DBInstance}
Properties:
  cluster_identifier: DBClusterIdentifier
  instance_class: DBInstanceClass
  engine: {Default: neptune, Only: [neptune], Harmless: it is the only engine}
  engine_version: {Harmless: an instance runs the version of its cluster}
  port: {Harmless: an instance listens on the port of its cluster}
  auto_minor_version_upgrade: {To: AutoMinorVersionUpgrade, Default: true}
  availability_zone: AvailabilityZone
  preferred_maintenance_window: PreferredMaintenanceWindow
  publicly_accessible: {To: PubliclyAccessible, Default: false}
  neptune_parameter_group_name: DBParameterGroupName
  neptune_subnet_group_name: DBSubnetGroupName
  promotion_tier: {Only: [0], Harmless: all instances still have the same priority in a failover}
  apply_immediately: {Harmless: it only governs later changes}
  skip_final_snapshot: {OnDelete: 'the stack takes snapshots only of the cluster; set the cluster''s skip_final_snapshot instead'}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  DBInstanceIdentifier: 'given(self.identifier_prefix) ? unique_name(self.identifier_prefix) : self.identifier'
Attributes:
  id: {Value: ref()}
  identifier: {Value: ref()}
  arn: {Value: '"arn:${partition}:rds:${region}:${account}:db:${ref()}"'}
  address: Endpoint
  port: Port
  endpoint: {Value: '"${att("Endpoint")}:${att("Port")}"'}
