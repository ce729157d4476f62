Version: 1
ResourceType: {From: aws_glue_connection, To: AWS::Glue::Connection}
Let:
  catalog: first(self.catalog_id, account)
  made_arn: '"arn:${partition}:glue:${region}:${account}:connection/${ref()}"'
Properties:
  name: ConnectionInput.Name
  description: ConnectionInput.Description
  connection_type: {To: ConnectionInput.ConnectionType, Default: JDBC}
  connection_properties: ConnectionInput.ConnectionProperties
  athena_properties: ConnectionInput.AthenaProperties
  match_criteria: ConnectionInput.MatchCriteria
  physical_connection_requirements: {To: ConnectionInput.PhysicalConnectionRequirements, Type: Map, Schema: {availability_zone: AvailabilityZone, security_group_id_list: SecurityGroupIdList, subnet_id: SubnetId}}
Set: {CatalogId: catalog}
Resources:
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: glue, Add: tag_resource, Remove: untag_resource}
    Set: {Target.ResourceArn: made_arn, Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        # Glue asks whether the caller may read the thing, and asks of its catalog too.
        - {Actions: [glue:TagResource, glue:UntagResource, glue:GetConnection], On: '[made_arn, "arn:${partition}:glue:${region}:${account}:catalog"]'}
Attributes:
  id: {Value: '"${catalog}:${self.name}"'}
  arn: {Value: '"arn:${partition}:glue:${region}:${account}:connection/${self.name}"'}
  catalog_id: {Value: catalog}
