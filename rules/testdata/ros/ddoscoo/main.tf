resource "alicloud_ddoscoo_instance" "main" {
  name              = "main"
  base_bandwidth    = "30"
  bandwidth         = "60"
  service_bandwidth = "100"
  port_count        = "50"
  domain_count      = "50"
  normal_qps        = "3000"
  edition_sale      = "coop"
  address_type      = "Ipv4"
  bandwidth_mode    = "0"
  function_version  = "1"
  period            = 3
  tags              = { team = "edge" }
}

resource "alicloud_ddoscoo_port" "game" {
  instance_id       = alicloud_ddoscoo_instance.main.id
  frontend_port     = "7001"
  frontend_protocol = "tcp"
  backend_port      = "7002"
  real_servers      = ["192.0.2.1"]
}

resource "alicloud_ddoscoo_domain_resource" "site" {
  domain       = "www.example.com"
  rs_type      = 0
  instance_ids = [alicloud_ddoscoo_instance.main.id]
  real_servers = ["192.0.2.1"]
  https_ext    = jsonencode({ Http2 = 1 })
  proxy_types {
    proxy_type  = "https"
    proxy_ports = [443]
  }
}

resource "alicloud_ddoscoo_scheduler_rule" "tiered" {
  rule_name         = "tiered"
  rule_type         = 3
  param             = "{}"
  resource_group_id = "rg-1"
  rules {
    type       = "A"
    value      = "192.0.2.1"
    value_type = 3
    priority   = 100
    region_id  = "cn-hangzhou"
  }
  rules {
    type       = "A"
    value      = "192.0.2.2"
    value_type = 1
    priority   = 50
  }
}
