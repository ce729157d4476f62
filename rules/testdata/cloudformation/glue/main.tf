resource "aws_glue_catalog_database" "main" {
  name         = "sales"
  description  = "Sales"
  location_uri = "s3://lake/sales"
  parameters   = { owner = "data" }
  create_table_default_permission {
    permissions = ["SELECT"]
    principal { data_lake_principal_identifier = "IAM_ALLOWED_PRINCIPALS" }
  }
}

resource "aws_glue_catalog_database" "link" {
  name       = "link"
  catalog_id = "111122223333"
  target_database {
    catalog_id    = "444455556666"
    database_name = "shared"
    region        = "eu-north-1"
  }
}

resource "aws_glue_catalog_database" "federated" {
  name = "federated"
  federated_database {
    connection_name = "aws:redshift"
    identifier      = "share"
  }
}

resource "aws_glue_catalog_table" "orders" {
  name          = "orders"
  database_name = aws_glue_catalog_database.main.name
  description   = "Orders"
  owner         = "data"
  retention     = 0
  table_type    = "EXTERNAL_TABLE"
  parameters    = { EXTERNAL = "TRUE" }
  partition_keys {
    name    = "day"
    type    = "date"
    comment = "Day"
  }
  storage_descriptor {
    location                  = "s3://lake/sales/orders"
    input_format              = "org.apache.hadoop.mapred.TextInputFormat"
    output_format             = "org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat"
    compressed                = false
    number_of_buckets         = 4
    bucket_columns            = ["id"]
    parameters                = { classification = "csv" }
    stored_as_sub_directories = false
    columns {
      name    = "id"
      type    = "string"
      comment = "Key"
    }
    sort_columns {
      column     = "id"
      sort_order = 1
    }
    ser_de_info {
      name                  = "csv"
      serialization_library = "org.apache.hadoop.hive.serde2.OpenCSVSerde"
      parameters            = { separatorChar = "," }
    }
    skewed_info {
      skewed_column_names               = ["id"]
      skewed_column_values              = ["0"]
      skewed_column_value_location_maps = { "0" = "zero" }
    }
  }
}

resource "aws_glue_catalog_table" "view" {
  name               = "recent"
  database_name      = "sales"
  table_type         = "VIRTUAL_VIEW"
  view_original_text = "SELECT 1"
  view_expanded_text = "SELECT 1"
  storage_descriptor {
    schema_reference {
      schema_version_number = 1
      schema_id {
        registry_name = "main"
        schema_name   = "orders"
      }
    }
  }
}

resource "aws_glue_catalog_table" "iceberg" {
  name          = "events"
  database_name = "sales"
  open_table_format_input {
    iceberg_input {
      metadata_operation = "CREATE"
      version            = "2"
    }
  }
  storage_descriptor {
    schema_reference {
      schema_version_number = 1
      schema_version_id     = "1234abcd-12ab-34cd-56ef-1234567890ab"
      schema_id { schema_arn = "arn:aws:glue:eu-west-1:111122223333:schema/main/events" }
    }
  }
}

resource "aws_glue_catalog_table" "link" {
  name          = "link"
  database_name = "sales"
  target_table {
    catalog_id    = "444455556666"
    database_name = "shared"
    name          = "prices"
    region        = "eu-north-1"
  }
}

resource "aws_glue_connection" "network" {
  name            = "network"
  description     = "Private"
  connection_type = "NETWORK"
  match_criteria  = ["private"]
  physical_connection_requirements {
    availability_zone      = "eu-west-1a"
    security_group_id_list = ["sg-0a1b2c3d"]
    subnet_id              = "subnet-0a1b2c3d"
  }
}

resource "aws_glue_connection" "shop" {
  name                  = "shop"
  connection_properties = { JDBC_CONNECTION_URL = "jdbc:mysql://db.example.com/shop", SECRET_ID = "shop" }
  athena_properties     = { spill_bucket = "spill" }
}

resource "aws_glue_security_configuration" "main" {
  name = "main"
  encryption_configuration {
    cloudwatch_encryption {
      cloudwatch_encryption_mode = "SSE-KMS"
      kms_key_arn                = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
    }
    job_bookmarks_encryption {
      job_bookmarks_encryption_mode = "CSE-KMS"
      kms_key_arn                   = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
    }
    s3_encryption {
      s3_encryption_mode = "SSE-KMS"
      kms_key_arn        = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
    }
  }
}

resource "aws_glue_job" "load" {
  name                      = "load"
  description               = "Load"
  role_arn                  = "arn:aws:iam::111122223333:role/service"
  default_arguments         = { "--enable-metrics" = "" }
  non_overridable_arguments = { "--job-language" = "python" }
  execution_class           = "FLEX"
  glue_version              = "4.0"
  job_mode                  = "SCRIPT"
  job_run_queuing_enabled   = true
  max_retries               = 1
  number_of_workers         = 2
  worker_type               = "G.1X"
  timeout                   = 60
  security_configuration    = aws_glue_security_configuration.main.id
  connections               = [aws_glue_connection.network.name]
  command {
    script_location = "s3://scripts/load.py"
    python_version  = "3"
  }
  execution_property { max_concurrent_runs = 2 }
  notification_property { notify_delay_after = 10 }
  tags = { Team = "data" }
}

resource "aws_glue_job" "stream" {
  name               = "stream"
  role_arn           = "arn:aws:iam::111122223333:role/service"
  max_capacity       = 2
  maintenance_window = "Sun:3"
  command {
    name            = "gluestreaming"
    script_location = "s3://scripts/stream.py"
  }
}

resource "aws_glue_job" "ray" {
  name     = "ray"
  role_arn = "arn:aws:iam::111122223333:role/service"
  command {
    name            = "glueray"
    runtime         = "Ray2.4"
    script_location = "s3://scripts/ray.py"
  }
}

resource "aws_glue_workflow" "main" {
  name                   = "nightly"
  description            = "Nightly"
  default_run_properties = { stage = "live" }
  max_concurrent_runs    = 1
  tags                   = { Team = "data" }
}

resource "aws_glue_trigger" "nightly" {
  name          = "nightly"
  description   = "Start"
  type          = "SCHEDULED"
  schedule      = "cron(0 2 * * ? *)"
  workflow_name = aws_glue_workflow.main.name
  actions {
    job_name               = aws_glue_job.load.name
    arguments              = { "--full" = "no" }
    timeout                = 30
    security_configuration = "main"
    notification_property { notify_delay_after = 5 }
  }
  tags = { Team = "data" }
}

resource "aws_glue_trigger" "after" {
  name    = "after"
  type    = "CONDITIONAL"
  enabled = false
  actions { crawler_name = aws_glue_crawler.main.name }
  predicate {
    logical = "ANY"
    conditions {
      job_name = aws_glue_job.load.name
      state    = "SUCCEEDED"
    }
    conditions {
      crawler_name     = "other"
      crawl_state      = "SUCCEEDED"
      logical_operator = "EQUALS"
    }
  }
}

resource "aws_glue_trigger" "event" {
  name          = "event"
  type          = "EVENT"
  workflow_name = "other"
  actions { job_name = "other" }
  event_batching_condition {
    batch_size   = 10
    batch_window = 60
  }
}

resource "aws_glue_trigger" "manual" {
  name = "manual"
  type = "ON_DEMAND"
  actions { job_name = "other" }
}

resource "aws_glue_crawler" "main" {
  name                   = "main"
  description            = "Lake"
  role                   = "arn:aws:iam::111122223333:role/service"
  database_name          = aws_glue_catalog_database.main.name
  classifiers            = ["csv"]
  configuration          = jsonencode({ Version = 1 })
  table_prefix           = "raw_"
  schedule               = "cron(0 1 * * ? *)"
  security_configuration = "main"
  tags                   = { Team = "data" }
  s3_target {
    path                = "s3://lake/raw"
    connection_name     = "network"
    exclusions          = ["tmp/**"]
    sample_size         = 10
    event_queue_arn     = "arn:aws:sqs:eu-west-1:111122223333:events"
    dlq_event_queue_arn = "arn:aws:sqs:eu-west-1:111122223333:events"
  }
  catalog_target {
    database_name       = "sales"
    tables              = ["orders"]
    connection_name     = "network"
    event_queue_arn     = "arn:aws:sqs:eu-west-1:111122223333:events"
    dlq_event_queue_arn = "arn:aws:sqs:eu-west-1:111122223333:events"
  }
  delta_target {
    delta_tables              = ["s3://lake/delta"]
    connection_name           = "network"
    write_manifest            = false
    create_native_delta_table = true
  }
  dynamodb_target {
    path      = "orders"
    scan_all  = false
    scan_rate = 0.5
  }
  hudi_target {
    paths                   = ["s3://lake/hudi"]
    connection_name         = "network"
    exclusions              = ["tmp/**"]
    maximum_traversal_depth = 3
  }
  iceberg_target {
    paths                   = ["s3://lake/iceberg"]
    connection_name         = "network"
    exclusions              = ["tmp/**"]
    maximum_traversal_depth = 3
  }
  jdbc_target {
    path                       = "shop/%"
    connection_name            = "shop"
    exclusions                 = ["tmp"]
    enable_additional_metadata = ["COMMENTS"]
  }
  mongodb_target {
    path            = "docs/orders"
    connection_name = "docs"
  }
  lake_formation_configuration {
    account_id                     = "111122223333"
    use_lake_formation_credentials = true
  }
  recrawl_policy { recrawl_behavior = "CRAWL_EVERYTHING" }
  schema_change_policy {
    delete_behavior = "LOG"
    update_behavior = "LOG"
  }
}

output "table" { value = aws_glue_catalog_table.orders.id }
