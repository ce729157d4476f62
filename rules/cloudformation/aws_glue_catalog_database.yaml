Version: 1
ResourceType: {From: aws_glue_catalog_database, To: AWS::Glue::Database}
Let:
  catalog: first(self.catalog_id, account)
  made_arn: '"arn:${partition}:glue:${region}:${account}:database/${ref()}"'
Properties:
  name: DatabaseInput.Name
  description: DatabaseInput.Description
  location_uri: DatabaseInput.LocationUri
  parameters: DatabaseInput.Parameters
  federated_database: {To: DatabaseInput.FederatedDatabase, Type: Map, Schema: {connection_name: ConnectionName, identifier: Identifier}}
  target_database: {To: DatabaseInput.TargetDatabase, Type: Map, Schema: {catalog_id: CatalogId, database_name: DatabaseName, region: Region}}
  create_table_default_permission:
    To: DatabaseInput.CreateTableDefaultPermissions
    Type: List
    Schema: {permissions: Permissions, principal: {To: Principal, Type: Map, Schema: {data_lake_principal_identifier: DataLakePrincipalIdentifier}}}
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
        - {Actions: [glue:TagResource, glue:UntagResource, glue:GetDatabase], On: '[made_arn, "arn:${partition}:glue:${region}:${account}:catalog"]'}
Attributes:
  id: {Value: '"${catalog}:${self.name}"'}
  arn: {Value: '"arn:${partition}:glue:${region}:${account}:database/${self.name}"'}
  catalog_id: {Value: catalog}
Checked: {Against: requests}
