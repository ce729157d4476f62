Version: 1
Draft: true
ResourceType: {From: aws_dms_replication_config, To: AWS::DMS::ReplicationConfig}
Properties:
  compute_config:
    To: ComputeConfig
    Type: Map
    Schema:
      availability_zone: AvailabilityZone
      dns_name_servers: DnsNameServers
      kms_key_id: KmsKeyId
      max_capacity_units: MaxCapacityUnits
      min_capacity_units: MinCapacityUnits
      multi_az: MultiAZ
      preferred_maintenance_window: PreferredMaintenanceWindow
      replication_subnet_group_id: ReplicationSubnetGroupId
      vpc_security_group_ids: VpcSecurityGroupIds
  replication_config_identifier: ReplicationConfigIdentifier
  replication_settings: {To: ReplicationSettings, Handler: json_load}
  replication_type: ReplicationType
  resource_identifier: ResourceIdentifier
  source_endpoint_arn: SourceEndpointArn
  supplemental_settings: {To: SupplementalSettings, Handler: json_load}
  table_mappings: {To: TableMappings, Handler: json_load}
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_endpoint_arn: TargetEndpointArn
Attributes:
  arn: ReplicationConfigArn
  id: {Value: ref()}
# Unmapped: start_replication
