provider "alicloud" {
  region = "cn-hangzhou"
}

provider "alicloud" {
  alias  = "beijing"
  region = "cn-beijing"
}

module "primary" {
  source = "./network"

  cidr = "10.1.0.0/16"
  note = "Primary"
}

module "standby" {
  source    = "./network"
  providers = { alicloud = alicloud.beijing }

  cidr = "10.2.0.0/16"
  note = "Standby of ${module.primary.id}"
}
