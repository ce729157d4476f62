resource "openstack_dns_zone_v2" "main" {
  name        = "example.com."
  email       = "dns@example.com"
  description = "Main"
  ttl         = 300
}

resource "openstack_dns_zone_v2" "copy" {
  name    = "example.org."
  type    = "SECONDARY"
  masters = ["192.0.2.53"]
}

resource "openstack_dns_recordset_v2" "www" {
  zone_id     = openstack_dns_zone_v2.main.id
  name        = "www.example.com."
  description = "Web"
  type        = "A"
  ttl         = 60
  records     = ["192.0.2.1"]
}

output "id" { value = openstack_dns_recordset_v2.www.id }
