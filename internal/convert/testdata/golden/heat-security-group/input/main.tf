provider "openstack" {
  region = "RegionOne"
}

resource "openstack_networking_secgroup_v2" "db" {
  name        = "db"
  description = "Database peers"
}

resource "openstack_networking_secgroup_rule_v2" "peers" {
  for_each = { postgres = 5432, patroni = 8008 }

  security_group_id = openstack_networking_secgroup_v2.db.id
  remote_group_id   = openstack_networking_secgroup_v2.db.id
  description       = each.key
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  port_range_min    = each.value
  port_range_max    = each.value
}
