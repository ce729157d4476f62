Version: 1
Draft: true
ResourceType: {From: aws_dms_replication_task, To: AWS::DMS::ReplicationTask}
Properties:
  cdc_start_position: CdcStartPosition
  cdc_start_time: CdcStartTime
  migration_type: MigrationType
  replication_instance_arn: ReplicationInstanceArn
  replication_task_id: ReplicationTaskIdentifier
  replication_task_settings: ReplicationTaskSettings
  resource_identifier: ResourceIdentifier
  source_endpoint_arn: SourceEndpointArn
  table_mappings: TableMappings
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_endpoint_arn: TargetEndpointArn
Attributes:
  id: {Value: 'self.replication_task_id'}
# Unmapped: start_replication_task
