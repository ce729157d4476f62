resource "aws_cloudwatch_log_delivery" "it" {
  delivery_source_name      = "edge"
  delivery_destination_arn  = "arn:aws:logs:us-east-1:123456789012:delivery-destination:lake"
  field_delimiter           = ","
  record_fields             = ["date", "time"]
  s3_delivery_configuration = [{ enable_hive_compatible_path = true, suffix_path = "edge/logs" }]
  tags                      = local.tags
}
