resource "aws_s3_bucket" "main" {
  bucket              = "shop-assets"
  bucket_namespace    = "global"
  force_destroy       = true
  object_lock_enabled = false
  tags                = { Team = "data" }
}

resource "aws_s3_bucket" "logs" {
  bucket_prefix = "logs-"
}

resource "aws_s3_bucket" "bare" {}

resource "aws_s3_bucket_policy" "main" {
  bucket = aws_s3_bucket.main.id
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "s3:GetObject", Resource = "${aws_s3_bucket.main.arn}/*" }] })
}

resource "aws_s3_bucket_public_access_block" "main" {
  bucket                  = aws_s3_bucket.main.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_s3_bucket_public_access_block" "logs" {
  bucket = aws_s3_bucket.logs.bucket
}

resource "aws_s3_bucket_versioning" "main" {
  bucket = "shop-assets"
  versioning_configuration {
    status     = "Enabled"
    mfa_delete = "Disabled"
  }
}

resource "aws_s3_bucket_versioning" "logs" {
  bucket = aws_s3_bucket.logs.id
  versioning_configuration { status = "Disabled" }
}

resource "aws_s3_bucket_server_side_encryption_configuration" "main" {
  bucket = aws_s3_bucket.main.id
  rule {
    bucket_key_enabled       = true
    blocked_encryption_types = ["SSE-C"]
    apply_server_side_encryption_by_default {
      sse_algorithm     = "aws:kms"
      kms_master_key_id = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
    }
  }
}

resource "aws_s3_bucket_ownership_controls" "logs" {
  bucket = aws_s3_bucket.logs.id
  rule { object_ownership = "ObjectWriter" }
}

resource "aws_s3_bucket_ownership_controls" "main" {
  bucket = aws_s3_bucket_policy.main.id
  rule { object_ownership = "BucketOwnerEnforced" }
}

resource "aws_s3_bucket_accelerate_configuration" "logs" {
  bucket = aws_s3_bucket_versioning.logs.bucket
  status = "Suspended"
}

resource "aws_s3_bucket_acl" "logs" {
  bucket     = aws_s3_bucket.logs.id
  acl        = "log-delivery-write"
  depends_on = [aws_s3_bucket_ownership_controls.logs]
}

resource "aws_s3_bucket_accelerate_configuration" "main" {
  bucket = aws_s3_bucket.main.id
  status = "Enabled"
}

resource "aws_s3_bucket_abac" "main" {
  bucket = aws_s3_bucket.main.id
  abac_status { status = "Enabled" }
}

resource "aws_s3_bucket_request_payment_configuration" "main" {
  bucket = aws_s3_bucket.main.id
  payer  = "BucketOwner"
}

resource "aws_s3_bucket_cors_configuration" "main" {
  bucket = aws_s3_bucket.main.id
  cors_rule {
    id              = "web"
    allowed_headers = ["*"]
    allowed_methods = ["GET"]
    allowed_origins = ["https://example.com"]
    expose_headers  = ["ETag"]
    max_age_seconds = 300
  }
}

resource "aws_s3_bucket_logging" "main" {
  bucket        = aws_s3_bucket.main.id
  target_bucket = aws_s3_bucket.logs.id
  target_prefix = "assets/"
  target_object_key_format {
    partitioned_prefix { partition_date_source = "EventTime" }
  }
}

resource "aws_s3_bucket_logging" "logs" {
  bucket        = aws_s3_bucket.logs.id
  target_bucket = aws_s3_bucket.logs.id
  target_prefix = "self/"
  target_object_key_format {
    simple_prefix {}
  }
}

resource "aws_s3_bucket_object_lock_configuration" "main" {
  bucket              = aws_s3_bucket.main.id
  object_lock_enabled = "Enabled"
  rule {
    default_retention {
      mode = "GOVERNANCE"
      days = 5
    }
  }
}

resource "aws_s3_bucket_object_lock_configuration" "bare" {
  bucket = aws_s3_bucket.bare.id
  rule {
    default_retention {
      mode  = "COMPLIANCE"
      years = 1
    }
  }
}

resource "aws_s3_bucket_website_configuration" "main" {
  bucket = aws_s3_bucket.main.id
  index_document { suffix = "index.html" }
  error_document { key = "404.html" }
  routing_rule {
    condition { key_prefix_equals = "docs/" }
    redirect { replace_key_prefix_with = "" }
  }
  routing_rule {
    condition { http_error_code_returned_equals = "404" }
    redirect {
      host_name          = "example.com"
      http_redirect_code = "302"
      protocol           = "https"
      replace_key_with   = "lost.html"
    }
  }
}

resource "aws_s3_bucket_website_configuration" "bare" {
  bucket = aws_s3_bucket.bare.id
  redirect_all_requests_to {
    host_name = "example.com"
    protocol  = "https"
  }
}

resource "aws_s3_bucket_website_configuration" "logs" {
  bucket = aws_s3_bucket.logs.id
  index_document { suffix = "index.html" }
  routing_rules = jsonencode([{ Redirect = { HostName = "example.com" } }])
}

resource "aws_s3_bucket_lifecycle_configuration" "main" {
  bucket                                 = aws_s3_bucket.main.id
  transition_default_minimum_object_size = "varies_by_storage_class"
  rule {
    id     = "all"
    status = "Enabled"
    filter {}
    abort_incomplete_multipart_upload { days_after_initiation = 7 }
    expiration {
      days                         = 0
      expired_object_delete_marker = true
    }
    noncurrent_version_expiration {
      noncurrent_days           = 90
      newer_noncurrent_versions = 2
    }
    noncurrent_version_transition {
      noncurrent_days           = 30
      newer_noncurrent_versions = 1
      storage_class             = "GLACIER"
    }
  }
  rule {
    id     = "dated"
    status = "Disabled"
    prefix = "old/"
    expiration { date = "2031-01-01T00:00:00Z" }
    transition {
      date          = "2030-01-01T00:00:00Z"
      storage_class = "GLACIER"
    }
  }
  rule {
    id     = "and"
    status = "Enabled"
    filter {
      and {
        prefix                   = "tmp/"
        tags                     = { Keep = "no" }
        object_size_greater_than = 10
        object_size_less_than    = 500
      }
    }
    transition {
      days          = 30
      storage_class = "STANDARD_IA"
    }
  }
  rule {
    id     = "tag"
    status = "Enabled"
    filter {
      tag {
        key   = "Cold"
        value = "yes"
      }
    }
    transition { storage_class = "GLACIER" }
  }
  rule {
    id     = "prefix"
    status = "Enabled"
    filter { prefix = "a/" }
    expiration { days = 1 }
  }
  rule {
    id     = "large"
    status = "Enabled"
    filter { object_size_greater_than = 1000000 }
    expiration { days = 2 }
  }
  rule {
    id     = "small"
    status = "Enabled"
    filter { object_size_less_than = 10 }
    expiration { days = 3 }
  }
}

resource "aws_s3_bucket_replication_configuration" "main" {
  bucket     = aws_s3_bucket.main.id
  role       = "arn:aws:iam::111122223333:role/service"
  depends_on = [aws_s3_bucket_versioning.main]
  rule {
    id     = "all"
    status = "Enabled"
    filter {}
    delete_marker_replication { status = "Enabled" }
    source_selection_criteria {
      replica_modifications { status = "Enabled" }
      sse_kms_encrypted_objects { status = "Enabled" }
    }
    destination {
      bucket        = "arn:aws:s3:::copy"
      account       = "444455556666"
      storage_class = "STANDARD_IA"
      access_control_translation { owner = "Destination" }
      encryption_configuration { replica_kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab" }
      metrics {
        status = "Enabled"
        event_threshold { minutes = 15 }
      }
      replication_time {
        status = "Enabled"
        time { minutes = 15 }
      }
    }
  }
  rule {
    status   = "Enabled"
    priority = 1
    filter { prefix = "a/" }
    delete_marker_replication { status = "Disabled" }
    destination { bucket = "arn:aws:s3:::copy" }
  }
  rule {
    status   = "Enabled"
    priority = 2
    filter {
      tag {
        key   = "Copy"
        value = "yes"
      }
    }
    delete_marker_replication { status = "Disabled" }
    destination { bucket = "arn:aws:s3:::copy" }
  }
  rule {
    status   = "Enabled"
    priority = 3
    filter {
      and {
        prefix = "b/"
        tags   = { Copy = "yes" }
      }
    }
    delete_marker_replication { status = "Disabled" }
    destination { bucket = "arn:aws:s3:::copy" }
  }
}

resource "aws_s3_bucket_replication_configuration" "bare" {
  bucket = aws_s3_bucket.bare.id
  role   = "arn:aws:iam::111122223333:role/service"
  rule {
    status = "Enabled"
    prefix = "a/"
    destination { bucket = "arn:aws:s3:::copy" }
  }
}

resource "aws_s3_bucket_notification" "main" {
  bucket      = aws_s3_bucket.main.id
  eventbridge = true
  lambda_function {
    lambda_function_arn = "arn:aws:lambda:eu-west-1:111122223333:function:resize"
    events              = ["s3:ObjectCreated:Put", "s3:ObjectCreated:Post"]
    filter_prefix       = "in/"
    filter_suffix       = ".png"
  }
  queue {
    id        = "removed"
    queue_arn = "arn:aws:sqs:eu-west-1:111122223333:events"
    events    = ["s3:ObjectRemoved:*"]
  }
  topic {
    topic_arn     = "arn:aws:sns:eu-west-1:111122223333:alerts"
    events        = ["s3:ObjectRestore:*"]
    filter_suffix = ".zip"
  }
}

resource "aws_s3_bucket_metric" "all" {
  bucket = aws_s3_bucket.main.id
  name   = "all"
}

resource "aws_s3_bucket_metric" "some" {
  bucket = aws_s3_bucket.main.id
  name   = "some"
  filter {
    prefix       = "a/"
    access_point = "arn:aws:s3:eu-west-1:111122223333:accesspoint/other"
    tags         = { Team = "data" }
  }
}

resource "aws_s3_bucket_intelligent_tiering_configuration" "main" {
  bucket = aws_s3_bucket.main.id
  name   = "cold"
  status = "Enabled"
  filter {
    prefix = "a/"
    tags   = { Team = "data" }
  }
  tiering {
    access_tier = "ARCHIVE_ACCESS"
    days        = 90
  }
}

resource "aws_s3_bucket_analytics_configuration" "all" {
  bucket = aws_s3_bucket.main.id
  name   = "all"
}

resource "aws_s3_bucket_analytics_configuration" "some" {
  bucket = aws_s3_bucket.main.id
  name   = "some"
  filter {
    prefix = "a/"
    tags   = { Team = "data" }
  }
  storage_class_analysis {
    data_export {
      output_schema_version = "V_1"
      destination {
        s3_bucket_destination {
          bucket_arn        = aws_s3_bucket.logs.arn
          bucket_account_id = "111122223333"
          format            = "CSV"
          prefix            = "analytics/"
        }
      }
    }
  }
}

resource "aws_s3_bucket_inventory" "main" {
  bucket                   = aws_s3_bucket.main.id
  name                     = "weekly"
  enabled                  = true
  included_object_versions = "All"
  optional_fields          = ["Size"]
  filter { prefix = "a/" }
  schedule { frequency = "Weekly" }
  destination {
    bucket {
      bucket_arn = aws_s3_bucket.main.arn
      account_id = "111122223333"
      format     = "ORC"
      prefix     = "inventory/"
    }
  }
}

resource "aws_s3_bucket_metadata_configuration" "main" {
  bucket = aws_s3_bucket.main.id
  metadata_configuration {
    inventory_table_configuration {
      configuration_state = "ENABLED"
      encryption_configuration {
        sse_algorithm = "aws:kms"
        kms_key_arn   = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
      }
    }
    journal_table_configuration {
      record_expiration {
        expiration = "ENABLED"
        days       = 7
      }
      encryption_configuration {
        sse_algorithm = "aws:kms"
        kms_key_arn   = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
      }
    }
  }
}

resource "aws_s3_object" "index" {
  bucket  = aws_s3_bucket.main.id
  key     = "index.html"
  content = "hello"
}

resource "aws_s3_access_point" "inside" {
  bucket            = aws_s3_bucket.main.id
  name              = "inside"
  bucket_account_id = "111122223333"
  policy            = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "s3:GetObject", Resource = "*" }] })
  vpc_configuration { vpc_id = "vpc-0a1b2c3d" }
  public_access_block_configuration {
    block_public_acls       = true
    block_public_policy     = false
    ignore_public_acls      = true
    restrict_public_buckets = false
  }
  tags = { Team = "data" }
}

resource "aws_s3_access_point" "shared" {
  bucket = aws_s3_bucket.main.id
  name   = "shared"
}

resource "aws_s3control_access_point_policy" "shared" {
  access_point_arn = aws_s3_access_point.shared.arn
  policy           = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "s3:GetObject", Resource = "${aws_s3_access_point.shared.arn}/object/*" }] })
}

resource "aws_s3control_object_lambda_access_point" "resize" {
  name = "resize"
  configuration {
    supporting_access_point     = aws_s3_access_point.shared.arn
    allowed_features            = ["GetObject-Range"]
    cloud_watch_metrics_enabled = true
    transformation_configuration {
      actions = ["GetObject"]
      content_transformation {
        aws_lambda {
          function_arn     = "arn:aws:lambda:eu-west-1:111122223333:function:resize"
          function_payload = "small"
        }
      }
    }
  }
}

resource "aws_s3control_object_lambda_access_point_policy" "resize" {
  name   = aws_s3control_object_lambda_access_point.resize.name
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "s3-object-lambda:GetObject", Resource = aws_s3control_object_lambda_access_point.resize.arn }] })
}

resource "aws_s3_directory_bucket" "fast" {
  bucket          = "fast--euw1-az1--x-s3"
  data_redundancy = "SingleAvailabilityZone"
  location {
    name = "euw1-az1"
    type = "AvailabilityZone"
  }
  tags = { Team = "data" }
}

resource "aws_s3_bucket_policy" "fast" {
  bucket = aws_s3_directory_bucket.fast.bucket
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "s3express:CreateSession", Resource = aws_s3_directory_bucket.fast.arn }] })
}

resource "aws_s3tables_table_bucket" "lake" {
  name                      = "lake"
  encryption_configuration  = { sse_algorithm = "aws:kms", kms_key_arn = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab" }
  maintenance_configuration = { iceberg_unreferenced_file_removal = { status = "enabled", settings = { non_current_days = 7, unreferenced_days = 3 } } }
  tags                      = { Team = "data" }
}

resource "aws_s3tables_table_bucket_policy" "lake" {
  table_bucket_arn = aws_s3tables_table_bucket.lake.arn
  resource_policy  = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "s3tables:*", Resource = "*" }] })
}

resource "aws_s3tables_namespace" "sales" {
  namespace        = "sales"
  table_bucket_arn = aws_s3tables_table_bucket.lake.arn
}

resource "aws_s3vectors_vector_bucket" "search" {
  vector_bucket_name       = "search"
  encryption_configuration = [{ sse_type = "aws:kms", kms_key_arn = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab" }]
  tags                     = { Team = "data" }
}

resource "aws_s3vectors_vector_bucket_policy" "search" {
  vector_bucket_arn = aws_s3vectors_vector_bucket.search.vector_bucket_arn
  policy            = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "s3vectors:*", Resource = "*" }] })
}

resource "aws_s3vectors_index" "texts" {
  index_name               = "texts"
  vector_bucket_name       = aws_s3vectors_vector_bucket.search.vector_bucket_name
  data_type                = "float32"
  dimension                = 256
  distance_metric          = "cosine"
  encryption_configuration = [{ sse_type = "aws:kms", kms_key_arn = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab" }]
  metadata_configuration { non_filterable_metadata_keys = ["body"] }
  tags = { Team = "data" }
}

output "site" { value = aws_s3_bucket_website_configuration.main.website_endpoint }
output "site_domain" { value = aws_s3_bucket_website_configuration.main.website_domain }
output "origin" { value = aws_s3_bucket.main.bucket_regional_domain_name }
output "acl" { value = aws_s3_bucket_acl.logs.id }
