resource "aws_kinesis_stream" "it" {
  name                      = local.name
  shard_count               = 3 # needed
  retention_period          = 48
  shard_level_metrics       = ["IncomingBytes"]
  max_record_size_in_kib    = 2048
  encryption_type           = "KMS"
  kms_key_id                = "alias/clicks"
  enforce_consumer_deletion = true
  tags                      = local.tags
}

resource "aws_kinesis_stream" "it_on_demand" {
  name       = local.name
  kms_key_id = "alias/clicks"
  stream_mode_details { # needed
    stream_mode = "ON_DEMAND"
  }
}
