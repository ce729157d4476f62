terraform {
  required_providers {
    ali = { source = "aliyun/alicloud" }
  }
}

provider "ali" {
  region = "cn-shanghai"
}

module "network" {
  source = "./network"
}
