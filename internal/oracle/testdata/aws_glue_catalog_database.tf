resource "aws_glue_catalog_database" "it" {
  name         = local.name
  description  = "Sales"
  location_uri = "s3://lake/sales"
  parameters   = { owner = "data" }
  create_table_default_permission {
    permissions = ["SELECT"]
    principal {
      data_lake_principal_identifier = "IAM_ALLOWED_PRINCIPALS"
    }
  }
}

resource "aws_glue_catalog_database" "it_link" {
  name       = local.name
  catalog_id = "123456789012"
  target_database {
    catalog_id    = "210987654321"
    database_name = "shared"
    region        = "eu-north-1"
  }
  federated_database {
    connection_name = "aws:redshift"
    identifier      = "share"
  }
}
