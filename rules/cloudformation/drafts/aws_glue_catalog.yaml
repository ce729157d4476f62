Version: 1
Draft: true
ResourceType: {From: aws_glue_catalog, To: AWS::Glue::Catalog}
Properties:
  allow_full_table_external_data_access: AllowFullTableExternalDataAccess
  catalog_properties:
    To: CatalogProperties
    Type: Map
    Schema:
      custom_properties: CustomProperties
      data_lake_access_properties:
        To: DataLakeAccessProperties
        Type: Map
        Schema:
          catalog_type: CatalogType
          data_lake_access: DataLakeAccess
          data_transfer_role: DataTransferRole
          kms_key: KmsKey
  create_database_default_permissions:
    To: CreateDatabaseDefaultPermissions
    Type: List
    Schema:
      permissions: Permissions
      principal:
        To: Principal
        Type: Map
        Schema:
          data_lake_principal_identifier: DataLakePrincipalIdentifier
  create_table_default_permissions:
    To: CreateTableDefaultPermissions
    Type: List
    Schema:
      permissions: Permissions
      principal:
        To: Principal
        Type: Map
        Schema:
          data_lake_principal_identifier: DataLakePrincipalIdentifier
  description: Description
  federated_catalog:
    To: FederatedCatalog
    Type: Map
    Schema:
      connection_name: ConnectionName
      identifier: Identifier
  name: Name
  overwrite_child_resource_permissions_with_default: OverwriteChildResourcePermissionsWithDefault
  parameters: Parameters
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_redshift_catalog:
    To: TargetRedshiftCatalog
    Type: Map
    Schema:
      catalog_arn: CatalogArn
Attributes:
  catalog_id: CatalogId
  create_time: CreateTime
  update_time: UpdateTime
# Unmapped: catalog_properties.iceberg_optimization_properties, federated_catalog.connection_type
