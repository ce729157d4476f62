resource "openstack_networking_secgroup_v2" "open" {
  name        = "open"
  description = "Keeps the default rules"
}

resource "openstack_networking_secgroup_v2" "closed" {
  name                 = "closed"
  delete_default_rules = true
}

resource "openstack_networking_secgroup_v2" "sealed" {
  name                 = "sealed"
  delete_default_rules = true
}

resource "openstack_networking_secgroup_rule_v2" "ssh" {
  security_group_id = openstack_networking_secgroup_v2.open.id
  direction         = "ingress"
  ethertype         = "IPv4"
  description       = "SSH"
  protocol          = "TCP"
  port_range_min    = 22
  port_range_max    = 22
  remote_ip_prefix  = "192.0.2.0/24"
}

resource "openstack_networking_secgroup_rule_v2" "vrrp" {
  security_group_id = openstack_networking_secgroup_v2.open.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "112"
  port_range_min    = 0
  port_range_max    = 0
  remote_group_id   = openstack_networking_secgroup_v2.closed.id
}

resource "openstack_networking_secgroup_rule_v2" "any_from_itself" {
  security_group_id = openstack_networking_secgroup_v2.open.id
  direction         = "ingress"
  ethertype         = "IPv4"
  remote_group_id   = openstack_networking_secgroup_v2.open.id
}

resource "openstack_networking_secgroup_rule_v2" "any_from_another" {
  security_group_id = openstack_networking_secgroup_v2.open.id
  direction         = "ingress"
  ethertype         = "IPv4"
  remote_group_id   = openstack_networking_secgroup_v2.closed.id
}

resource "openstack_networking_secgroup_rule_v2" "any_beside_defaults" {
  security_group_id = openstack_networking_secgroup_v2.open.id
  direction         = "egress"
  ethertype         = "IPv4"
  remote_ip_prefix  = "10.0.0.0/8"
}

resource "openstack_networking_secgroup_rule_v2" "any_alone" {
  security_group_id = openstack_networking_secgroup_v2.closed.id
  direction         = "egress"
  ethertype         = "IPv4"
  remote_ip_prefix  = "10.0.0.0/8"
}

resource "openstack_networking_secgroup_rule_v2" "any_in_an_outside_group" {
  security_group_id = "sg-1"
  direction         = "ingress"
  ethertype         = "IPv4"
}
