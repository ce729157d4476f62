locals {
  dead_arn  = "arn:aws:sqs:us-east-1:123456789012:dead"
  queue_arn = "arn:aws:sqs:us-east-1:123456789012:jobs"
}

resource "aws_glue_crawler" "it" {
  name                   = local.name
  description            = "Reads the lake"
  role                   = local.role_arn
  database_name          = "sales"
  classifiers            = ["commas"]
  configuration          = jsonencode({ Version = 1 })
  table_prefix           = "raw_"
  schedule               = "cron(0 1 * * ? *)"
  security_configuration = "sealed"
  tags                   = local.tags
  s3_target { # needed
    path                = "s3://lake/raw"
    connection_name     = "one"
    exclusions          = ["tmp/**"]
    sample_size         = 10
    event_queue_arn     = local.queue_arn
    dlq_event_queue_arn = local.dead_arn
  }
  catalog_target {
    database_name       = "stock"
    tables              = ["orders"]
    connection_name     = "two"
    event_queue_arn     = "${local.queue_arn}-2"
    dlq_event_queue_arn = "${local.dead_arn}-2"
  }
  delta_target { # needed
    delta_tables              = ["s3://lake/delta"]
    connection_name           = "three"
    write_manifest            = true
    create_native_delta_table = true
  }
  dynamodb_target { # needed
    path      = "carts"
    scan_all  = true
    scan_rate = 0.5
  }
  hudi_target {
    paths                   = ["s3://lake/hudi"]
    connection_name         = "four"
    exclusions              = ["old/**"]
    maximum_traversal_depth = 13
  }
  iceberg_target {
    paths                   = ["s3://lake/iceberg"]
    connection_name         = "five"
    exclusions              = ["new/**"]
    maximum_traversal_depth = 14
  }
  jdbc_target {
    path                       = "shop/all"
    connection_name            = "six"
    exclusions                 = ["scratch"]
    enable_additional_metadata = ["COMMENTS"]
  }
  mongodb_target {
    path            = "documents/orders"
    connection_name = "seven"
  }
  lake_formation_configuration {
    account_id                     = "210987654321"
    use_lake_formation_credentials = true
  }
  recrawl_policy { # needed
    recrawl_behavior = "CRAWL_NEW_FOLDERS_ONLY"
  }
  schema_change_policy { # needed
    delete_behavior = "LOG"
    update_behavior = "LOG"
  }
}

resource "aws_glue_crawler" "it_plain" {
  name          = local.name
  role          = local.role_arn
  database_name = "sales"
  s3_target { # needed
    path = "s3://lake/raw"
  }
}
