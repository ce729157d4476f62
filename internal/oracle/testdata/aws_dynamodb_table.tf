resource "aws_dynamodb_table" "it" {
  name                        = local.name
  hash_key                    = "customer" # needed
  range_key                   = "placed" # needed
  read_capacity               = 11 # needed
  write_capacity              = 12 # needed
  table_class                 = "STANDARD_INFREQUENT_ACCESS"
  deletion_protection_enabled = true
  stream_enabled              = true
  stream_view_type            = "NEW_IMAGE"
  tags                        = local.tags
  attribute { # needed
    name = "customer"
    type = "S"
  }
  attribute { # needed
    name = "placed"
    type = "N"
  }
  attribute {
    name = "total"
    type = "N"
  }
  ttl {
    enabled        = true
    attribute_name = "expires"
  }
  point_in_time_recovery {
    enabled                 = true
    recovery_period_in_days = 21
  }
  server_side_encryption {
    enabled     = true
    kms_key_arn = local.key_arn
  }
  global_secondary_index {
    name               = "by-day"
    hash_key           = "placed"
    range_key          = "total"
    projection_type    = "INCLUDE"
    non_key_attributes = ["state"]
    read_capacity      = 13 # needed
    write_capacity     = 14 # needed
  }
  local_secondary_index {
    name            = "by-total"
    range_key       = "total"
    projection_type = "KEYS_ONLY"
  }
}

resource "aws_dynamodb_table" "it_on_demand" {
  name         = local.name
  billing_mode = "PAY_PER_REQUEST" # needed
  hash_key     = "customer" # needed
  attribute { # needed
    name = "customer"
    type = "S"
  }
  on_demand_throughput {
    max_read_request_units  = 15000
    max_write_request_units = 5000
  }
  server_side_encryption {
    enabled     = false
    kms_key_arn = local.key_arn
  }
  point_in_time_recovery {
    enabled                 = false
    recovery_period_in_days = 21
  }
  global_secondary_index {
    name            = "again"
    projection_type = "ALL"
    key_schema {
      attribute_name = "customer"
      key_type       = "HASH"
    }
    on_demand_throughput {
      max_read_request_units  = 700
      max_write_request_units = 800
    }
  }
}

resource "aws_dynamodb_table" "it_warm" {
  name         = local.name
  billing_mode = "PAY_PER_REQUEST" # needed
  hash_key     = "customer" # needed
  attribute { # needed
    name = "customer"
    type = "S"
  }
  warm_throughput {
    read_units_per_second  = 13000
    write_units_per_second = 4500
  }
}

resource "aws_dynamodb_table" "it_global" {
  name             = local.name
  billing_mode     = "PAY_PER_REQUEST" # needed
  hash_key         = "customer" # needed
  stream_enabled   = true # needed
  stream_view_type = "NEW_AND_OLD_IMAGES" # needed
  attribute { # needed
    name = "customer"
    type = "S"
  }
  point_in_time_recovery {
    enabled                 = false
    recovery_period_in_days = 21
  }
  replica { # needed
    region_name = "eu-west-1"
  }
}

resource "aws_dynamodb_table" "it_imported" {
  name         = local.name
  billing_mode = "PAY_PER_REQUEST" # needed
  hash_key     = "customer" # needed
  attribute { # needed
    name = "customer"
    type = "S"
  }
  import_table { # needed
    input_format           = "CSV"
    input_compression_type = "GZIP"
    input_format_options {
      csv {
        delimiter   = ";"
        header_list = ["customer", "total"]
      }
    }
    s3_bucket_source {
      bucket       = "exports"
      bucket_owner = "210987654321"
      key_prefix   = "orders/"
    }
  }
}
