resource "alicloud_cdn_domain_new" "static" {
  domain_name       = "static.example.com"
  cdn_type          = "web"
  scope             = "overseas"
  check_url         = "http://static.example.com/ping"
  resource_group_id = "rg-1"
  tags              = { team = "edge" }
  sources {
    content  = "192.0.2.1"
    type     = "ipaddr"
    port     = 443
    priority = 30
    weight   = 15
  }
  sources {
    content = "192.0.2.2"
    type    = "ipaddr"
  }
}

resource "alicloud_cdn_domain_config" "allow" {
  domain_name   = alicloud_cdn_domain_new.static.domain_name
  function_name = "ip_allow_list_set"
  parent_id     = "1"
  function_args {
    arg_name  = "ip_list"
    arg_value = "198.51.100.0/24"
  }
}

resource "alicloud_cdn_domain" "old" {
  domain_name = "old.example.com"
  cdn_type    = "download"
  scope       = "domestic"
  source_type = "domain"
  sources     = ["origin.example.com"]
}

resource "alicloud_dcdn_domain" "api" {
  domain_name       = "api.example.com"
  scope             = "global"
  check_url         = "http://api.example.com/ping"
  top_level_domain  = "example.com"
  resource_group_id = "rg-1"
  tags              = { team = "edge" }
  sources {
    content  = "192.0.2.1"
    type     = "ipaddr"
    port     = 80
    priority = "20"
    weight   = "10"
  }
}

output "cname" {
  value = alicloud_cdn_domain_new.static.cname
}

resource "alicloud_dcdn_domain" "any_port" {
  domain_name = "any.example.com"
  sources {
    type    = "ipaddr"
    content = "192.0.2.1"
    port    = 0
  }
}

resource "alicloud_cdn_domain" "live" {
  domain_name = "live.example.com"
  cdn_type    = "liveStream"
  source_type = "ipaddr"
  sources     = ["192.0.2.1"]
}
