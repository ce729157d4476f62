resource "aws_cloudwatch_log_group" "app" {
  name                        = "/shop/app"
  retention_in_days           = 30
  kms_key_id                  = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  log_group_class             = "STANDARD"
  deletion_protection_enabled = true
  skip_destroy                = true
  tags                        = { team = "platform" }
}

resource "aws_cloudwatch_log_group" "forever" {
  name_prefix       = "audit-"
  retention_in_days = 0
}

resource "aws_cloudwatch_log_group" "plain" {
}

resource "aws_cloudwatch_log_stream" "boot" {
  name           = "boot"
  log_group_name = aws_cloudwatch_log_group.app.name
}

resource "aws_cloudwatch_log_resource_policy" "account" {
  policy_name     = "events"
  policy_document = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "logs:PutLogEvents", Resource = "${aws_cloudwatch_log_group.plain.arn}:*" }] })
}

resource "aws_cloudwatch_log_resource_policy" "group" {
  resource_arn    = aws_cloudwatch_log_group.app.arn
  policy_document = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Action = "logs:PutLogEvents", Resource = "${aws_cloudwatch_log_group.app.arn}:*" }] })
}

resource "aws_cloudwatch_log_data_protection_policy" "app" {
  log_group_name  = aws_cloudwatch_log_group.app.name
  policy_document = jsonencode({ Name = "mask", Version = "2021-06-01", Statement = [{ DataIdentifier = ["arn:aws:dataprotection::aws:data-identifier/EmailAddress"], Operation = { Audit = { FindingsDestination = {} } } }] })
}

resource "aws_cloudwatch_log_subscription_filter" "all" {
  name                      = "all"
  log_group_name            = aws_cloudwatch_log_group.app.name
  filter_pattern            = ""
  destination_arn           = "arn:aws:kinesis:us-east-1:111122223333:stream/logs"
  role_arn                  = "arn:aws:iam::111122223333:role/service"
  distribution              = "Random"
  apply_on_transformed_logs = true
  emit_system_fields        = ["@aws.region"]
}

resource "aws_cloudwatch_log_metric_filter" "errors" {
  name                      = "errors"
  log_group_name            = aws_cloudwatch_log_group.app.name
  pattern                   = "ERROR"
  apply_on_transformed_logs = false
  metric_transformation {
    name          = "Errors"
    namespace     = "Shop"
    value         = "1"
    default_value = "0"
    unit          = "Count"
  }
}

resource "aws_cloudwatch_log_metric_filter" "latency" {
  name           = "latency"
  log_group_name = aws_cloudwatch_log_group.app.name
  pattern        = "{ $.ms > 0 }"
  metric_transformation {
    name       = "Latency"
    namespace  = "Shop"
    value      = "$.ms"
    dimensions = { route = "$.route" }
  }
}

resource "aws_cloudwatch_query_definition" "recent" {
  name            = "recent"
  query_string    = "fields @message | limit 20"
  log_group_names = [aws_cloudwatch_log_group.app.name]
}

resource "aws_cloudwatch_log_delivery_source" "cdn" {
  name         = "cdn"
  log_type     = "ACCESS_LOGS"
  resource_arn = "arn:aws:cloudfront::111122223333:distribution/E1EXAMPLE"
  tags         = { team = "platform" }
}

resource "aws_cloudwatch_log_delivery_destination" "bucket" {
  name                      = "bucket"
  output_format             = "plain"
  delivery_destination_type = "S3"
  delivery_destination_configuration {
    destination_resource_arn = "arn:aws:s3:::example-logs"
  }
  tags = { team = "platform" }
}

resource "aws_cloudwatch_log_delivery" "cdn" {
  delivery_source_name      = aws_cloudwatch_log_delivery_source.cdn.name
  delivery_destination_arn  = aws_cloudwatch_log_delivery_destination.bucket.arn
  field_delimiter           = ","
  record_fields             = ["date", "time"]
  s3_delivery_configuration = [{ enable_hive_compatible_path = true, suffix_path = "cdn" }]
  tags                      = { team = "platform" }
}

output "stream" {
  value = aws_cloudwatch_log_stream.boot.arn
}
