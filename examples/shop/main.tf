# A shop with a public web tier and a private application tier, over two zones.

terraform {
  required_providers {
    alicloud = {
      source = "aliyun/alicloud"
    }
  }
}

provider "alicloud" {
  region = "cn-hangzhou"
}

locals {
  tags = { project = "shop", environment = var.environment }
}

module "network" {
  source = "./modules/network"

  name  = "shop-${var.environment}"
  cidr  = "10.20.0.0/16"
  zones = ["cn-hangzhou-j", "cn-hangzhou-k"]
  tags  = local.tags
}

module "web" {
  source = "./modules/tier"

  name           = "shop-${var.environment}-web"
  vpc_id         = module.network.vpc_id
  vswitch_ids    = module.network.vswitch_ids
  image_id       = var.image_id
  instance_type  = var.instance_type
  password       = var.password
  bandwidth_mbps = 10
  ports          = { http = 80, https = 443 }
  clients        = "0.0.0.0/0"
  tags           = local.tags
}

module "app" {
  source = "./modules/tier"

  name          = "shop-${var.environment}-app"
  vpc_id        = module.network.vpc_id
  vswitch_ids   = module.network.vswitch_ids
  image_id      = var.image_id
  instance_type = var.instance_type
  password      = var.password
  ports         = { api = 8080 }
  clients       = module.network.cidr
  tags          = local.tags
}
