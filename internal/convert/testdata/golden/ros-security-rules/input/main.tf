provider "alicloud" {
  region = "cn-hangzhou"
}

variable "vpc_id" {
  type = string
}

locals {
  rules = {
    https = { type = "ingress", port = 443 }
    mysql = { type = "egress", port = 3306 }
  }
}

resource "alicloud_security_group" "web" {
  security_group_name = "web"
  vpc_id              = var.vpc_id
}

resource "alicloud_security_group_rule" "web" {
  for_each = local.rules

  security_group_id = alicloud_security_group.web.id
  type              = each.value.type
  ip_protocol       = "tcp"
  nic_type          = "intranet"
  port_range        = "${each.value.port}/${each.value.port}"
  cidr_ip           = "10.0.0.0/8"
}
