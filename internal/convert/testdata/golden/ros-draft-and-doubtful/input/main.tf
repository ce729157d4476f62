provider "alicloud" {
  region = "cn-hangzhou"
}

resource "alicloud_aligreen_keyword_lib" "spam" {
  keyword_lib_name = "spam"
}

resource "alicloud_oss_bucket" "cold" {
  bucket        = "example-cold"
  storage_class = "Glacial"
}
