provider "alicloud" {
  region = "cn-hangzhou"
}

resource "alicloud_oss_bucket" "media" {
  bucket = "example-media"

  lifecycle {
    prevent_destroy = true
  }
}

resource "alicloud_oss_bucket_acl" "media" {
  bucket = alicloud_oss_bucket.media.bucket
  acl    = "public-read"
}

resource "alicloud_oss_bucket_versioning" "media" {
  bucket = alicloud_oss_bucket.media.bucket
  status = "Enabled"
}

output "endpoint" {
  value = alicloud_oss_bucket.media.extranet_endpoint
}
