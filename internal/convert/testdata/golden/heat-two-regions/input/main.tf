provider "openstack" {
  region = "RegionOne"
}

provider "openstack" {
  alias  = "two"
  region = "RegionTwo"
}

resource "openstack_networking_floatingip_v2" "door" {
  provider = openstack.two

  pool = "public"
}

resource "openstack_dns_zone_v2" "main" {
  name  = "example.com."
  email = "hostmaster@example.com"
}

resource "openstack_dns_recordset_v2" "door" {
  zone_id = openstack_dns_zone_v2.main.id
  name    = "door.example.com."
  type    = "A"
  records = [openstack_networking_floatingip_v2.door.address]
}
