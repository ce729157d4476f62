resource "aws_dynamodb_table" "orders" {
  name                        = "orders"
  hash_key                    = "customer"
  range_key                   = "order"
  read_capacity               = 5
  write_capacity              = 2
  table_class                 = "STANDARD"
  deletion_protection_enabled = true
  stream_enabled              = true
  stream_view_type            = "NEW_IMAGE"
  tags                        = { Team = "data" }
  dynamic "attribute" {
    for_each = ["customer", "order", "status"]
    content {
      name = attribute.value
      type = "S"
    }
  }
  ttl {
    enabled        = true
    attribute_name = "expires"
  }
  point_in_time_recovery {
    enabled                 = true
    recovery_period_in_days = 7
  }
  server_side_encryption {
    enabled     = true
    kms_key_arn = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  }
  global_secondary_index {
    name               = "by-status"
    hash_key           = "status"
    range_key          = "order"
    projection_type    = "INCLUDE"
    non_key_attributes = ["total"]
    read_capacity      = 1
    write_capacity     = 1
  }
  local_secondary_index {
    name               = "own-status"
    range_key          = "status"
    projection_type    = "INCLUDE"
    non_key_attributes = ["total"]
  }
}

resource "aws_dynamodb_table" "carts" {
  name             = "carts"
  hash_key         = "id"
  billing_mode     = "PAY_PER_REQUEST"
  read_capacity    = 0
  stream_enabled   = false
  stream_view_type = "KEYS_ONLY"
  attribute {
    name = "id"
    type = "S"
  }
  attribute {
    name = "owner"
    type = "S"
  }
  ttl {
    enabled        = false
    attribute_name = ""
  }
  server_side_encryption { enabled = false }
  on_demand_throughput {
    max_read_request_units  = 20000
    max_write_request_units = 5000
  }
  warm_throughput {
    read_units_per_second  = 12000
    write_units_per_second = 4000
  }
  global_secondary_index {
    name            = "by-owner"
    projection_type = "ALL"
    key_schema {
      attribute_name = "owner"
      key_type       = "HASH"
    }
    on_demand_throughput {
      max_read_request_units  = 20000
      max_write_request_units = 5000
    }
    warm_throughput {
      read_units_per_second  = 12000
      write_units_per_second = 4000
    }
  }
  import_table {
    input_format           = "CSV"
    input_compression_type = "GZIP"
    input_format_options {
      csv {
        delimiter   = ","
        header_list = ["id", "owner"]
      }
    }
    s3_bucket_source {
      bucket       = "exports"
      bucket_owner = "111122223333"
      key_prefix   = "carts/"
    }
  }
}

resource "aws_dynamodb_table" "users" {
  name                        = "users"
  hash_key                    = "id"
  billing_mode                = "PAY_PER_REQUEST"
  stream_enabled              = true
  stream_view_type            = "NEW_AND_OLD_IMAGES"
  deletion_protection_enabled = true
  tags                        = { Team = "data" }
  attribute {
    name = "id"
    type = "S"
  }
  attribute {
    name = "mail"
    type = "S"
  }
  point_in_time_recovery { enabled = true }
  server_side_encryption { enabled = true }
  global_secondary_index {
    name            = "by-mail"
    hash_key        = "mail"
    projection_type = "KEYS_ONLY"
  }
  replica {
    region_name            = "us-west-2"
    propagate_tags         = true
    point_in_time_recovery = true
  }
  replica { region_name = "eu-north-1" }
}

resource "aws_dynamodb_resource_policy" "orders" {
  resource_arn = aws_dynamodb_table.orders.arn
  policy       = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "dynamodb:GetItem", Resource = aws_dynamodb_table.orders.arn }] })
}

resource "aws_dynamodb_resource_policy" "stream" {
  resource_arn = aws_dynamodb_table.users.stream_arn
  policy       = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "dynamodb:GetRecords", Resource = "*" }] })
}

resource "aws_dynamodb_kinesis_streaming_destination" "orders" {
  table_name                               = aws_dynamodb_table.orders.name
  stream_arn                               = "arn:aws:kinesis:eu-west-1:111122223333:stream/changes"
  approximate_creation_date_time_precision = "MICROSECOND"
}

resource "aws_dynamodb_contributor_insights" "orders" {
  table_name = "orders"
  mode       = "THROTTLED_KEYS"
}

output "stream_label" { value = aws_dynamodb_table.orders.stream_label }
output "no_stream" { value = aws_dynamodb_table.carts.stream_arn }
