provider "alicloud" {
  region = "cn-hangzhou"
}

resource "alicloud_brain_industrial_pid_organization" "plant" {
  pid_organization_name = "plant"
}

resource "alicloud_oss_bucket" "cold" {
  bucket        = "example-cold"
  storage_class = "Glacial"
}
