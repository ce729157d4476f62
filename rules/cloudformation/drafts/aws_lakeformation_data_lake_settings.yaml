Version: 1
Draft: true
ResourceType: {From: aws_lakeformation_data_lake_settings, To: AWS::LakeFormation::DataLakeSettings}
Properties:
  allow_external_data_filtering: AllowExternalDataFiltering
  allow_full_table_external_data_access: AllowFullTableExternalDataAccess
  authorized_session_tag_value_list: AuthorizedSessionTagValueList
  create_database_default_permissions:
    To: CreateDatabaseDefaultPermissions
    Type: List
    Schema:
      permissions: Permissions
  create_table_default_permissions:
    To: CreateTableDefaultPermissions
    Type: List
    Schema:
      permissions: Permissions
  parameters: Parameters
  trusted_resource_owners: TrustedResourceOwners
# Unmapped: admins, catalog_id, create_database_default_permissions.principal, create_table_default_permissions.principal, external_data_filtering_allow_list, read_only_admins
