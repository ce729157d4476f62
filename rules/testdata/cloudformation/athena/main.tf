resource "aws_athena_workgroup" "main" {
  name          = "analysts"
  description   = "Analysts"
  state         = "ENABLED"
  force_destroy = true
  tags          = { Team = "data" }
  configuration {
    enforce_workgroup_configuration    = false
    publish_cloudwatch_metrics_enabled = false
    bytes_scanned_cutoff_per_query     = 1000000000
    execution_role                     = "arn:aws:iam::111122223333:role/service"
    requester_pays_enabled             = true
    engine_version { selected_engine_version = "Athena engine version 3" }
    customer_content_encryption_configuration { kms_key = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab" }
    result_configuration {
      output_location       = "s3://results/"
      expected_bucket_owner = "111122223333"
      acl_configuration { s3_acl_option = "BUCKET_OWNER_FULL_CONTROL" }
      encryption_configuration {
        encryption_option = "SSE_KMS"
        kms_key_arn       = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
      }
    }
  }
}

resource "aws_athena_workgroup" "managed" {
  name = "managed"
  configuration {
    managed_query_results_configuration {
      enabled = true
      encryption_configuration { kms_key = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab" }
    }
  }
}

resource "aws_athena_database" "sales" {
  name       = "sales"
  bucket     = "results"
  comment    = "Sales"
  properties = { owner = "data" }
}

resource "aws_athena_named_query" "top" {
  name        = "top"
  description = "Best sellers"
  database    = aws_athena_database.sales.id
  workgroup   = aws_athena_workgroup.main.id
  query       = "SELECT * FROM orders LIMIT 10"
}

resource "aws_athena_prepared_statement" "one" {
  name            = "one"
  description     = "One order"
  workgroup       = aws_athena_workgroup.main.name
  query_statement = "SELECT * FROM orders WHERE id = ?"
}

resource "aws_athena_data_catalog" "partner" {
  name        = "partner"
  description = "Partner"
  type        = "GLUE"
  parameters  = { catalog-id = "444455556666" }
  tags        = { Team = "data" }
}
