Version: 1
Draft: true
ResourceType: {From: aws_glue_catalog_database, To: AWS::Glue::Database}
Properties:
  catalog_id: CatalogId
  name: DatabaseName
# Unmapped: create_table_default_permission, description, federated_database, location_uri, parameters, tags, target_database
