Version: 1
ResourceType: {From: aws_glue_connection, To: AWS::Glue::Connection}
Let:
  catalog: first(self.catalog_id, account)
Properties:
  name: ConnectionInput.Name
  description: ConnectionInput.Description
  connection_type: {To: ConnectionInput.ConnectionType, Default: JDBC}
  connection_properties: ConnectionInput.ConnectionProperties
  athena_properties: ConnectionInput.AthenaProperties
  match_criteria: ConnectionInput.MatchCriteria
  physical_connection_requirements: {To: ConnectionInput.PhysicalConnectionRequirements, Type: Map, Schema: {availability_zone: AvailabilityZone, security_group_id_list: SecurityGroupIdList, subnet_id: SubnetId}}
Set: {CatalogId: catalog}
Attributes:
  id: {Value: '"${catalog}:${self.name}"'}
  arn: {Value: '"arn:${partition}:glue:${region}:${account}:connection/${self.name}"'}
  catalog_id: {Value: catalog}
