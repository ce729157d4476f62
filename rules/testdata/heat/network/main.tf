resource "openstack_networking_network_v2" "main" {
  name                    = "main"
  description             = "Main"
  admin_state_up          = true
  shared                  = false
  tenant_id               = "p1"
  dns_domain              = "example.com."
  port_security_enabled   = true
  qos_policy_id           = "q1"
  availability_zone_hints = ["az1"]
  tags                    = ["a"]
  value_specs             = { extra = "1" }
  mtu                     = 1400
  external                = false
  transparent_vlan        = true
  segments {
    network_type     = "vlan"
    physical_network = "physnet1"
    segmentation_id  = 7
  }
}

resource "openstack_networking_subnetpool_v2" "main" {
  name              = "main"
  prefixes          = ["10.0.0.0/16"]
  address_scope_id  = "s1"
  default_prefixlen = 24
  min_prefixlen     = 20
  max_prefixlen     = 28
  default_quota     = 512
  is_default        = false
  shared            = false
  project_id        = "p1"
  tags              = ["a"]
}

resource "openstack_networking_subnet_v2" "main" {
  name                 = "main"
  description          = "Main"
  network_id           = openstack_networking_network_v2.main.id
  cidr                 = "10.0.0.0/24"
  subnetpool_id        = openstack_networking_subnetpool_v2.main.id
  gateway_ip           = "10.0.0.254"
  dns_nameservers      = ["192.0.2.53"]
  segment_id           = "s1"
  tenant_id            = "p1"
  tags                 = ["a"]
  value_specs          = { extra = "1" }
  service_types        = ["compute:nova"]
  dns_publish_fixed_ip = true
  allocation_pool {
    start = "10.0.0.10"
    end   = "10.0.0.99"
  }
}

resource "openstack_networking_subnet_v2" "pooled" {
  network_id    = openstack_networking_network_v2.main.id
  subnetpool_id = openstack_networking_subnetpool_v2.main.id
  prefix_length = 26
  no_gateway    = true
  enable_dhcp   = false
}

resource "openstack_networking_subnet_v2" "six" {
  network_id        = openstack_networking_network_v2.main.id
  cidr              = "fd00::/64"
  ip_version        = 6
  ipv6_address_mode = "slaac"
  ipv6_ra_mode      = "slaac"
}

resource "openstack_networking_subnet_v2" "old" {
  network_id = openstack_networking_network_v2.main.id
  cidr       = "10.1.0.0/24"
  allocation_pools {
    start = "10.1.0.10"
    end   = "10.1.0.99"
  }
  host_routes {
    destination_cidr = "10.8.0.0/16"
    next_hop         = "10.1.0.2"
  }
}

resource "openstack_networking_subnet_route_v2" "main" {
  subnet_id        = openstack_networking_subnet_v2.main.id
  destination_cidr = "10.9.0.0/16"
  next_hop         = "10.0.0.2"
}

resource "openstack_networking_router_v2" "main" {
  name                    = "main"
  description             = "Main"
  admin_state_up          = true
  distributed             = false
  availability_zone_hints = ["az1"]
  tags                    = ["a"]
  external_network_id     = "public"
  enable_snat             = false
  value_specs             = { extra = "1" }
  external_fixed_ip {
    subnet_id  = "s1"
    ip_address = "203.0.113.2"
  }
}

resource "openstack_networking_router_v2" "old" {
  external_gateway = "public"
}

resource "openstack_networking_router_interface_v2" "main" {
  router_id = openstack_networking_router_v2.main.id
  subnet_id = openstack_networking_subnet_v2.main.id
}

resource "openstack_networking_router_interface_v2" "port" {
  router_id = openstack_networking_router_v2.old.id
  port_id   = openstack_networking_port_v2.plain.id
}

resource "openstack_networking_router_route_v2" "main" {
  router_id        = openstack_networking_router_v2.main.id
  destination_cidr = "10.9.0.0/16"
  next_hop         = "10.0.0.2"
  depends_on       = [openstack_networking_router_interface_v2.main]
}

resource "openstack_networking_port_v2" "plain" {
  network_id = openstack_networking_network_v2.main.id
}

resource "openstack_networking_port_v2" "bare" {
  network_id            = openstack_networking_network_v2.main.id
  no_fixed_ip           = true
  no_security_groups    = true
  port_security_enabled = false
}

resource "openstack_networking_port_v2" "full" {
  name               = "full"
  description        = "Full"
  network_id         = openstack_networking_network_v2.main.id
  admin_state_up     = false
  mac_address        = "fa:16:3e:00:00:01"
  device_id          = "d1"
  device_owner       = "appliance"
  dns_name           = "full"
  qos_policy_id      = "q1"
  tags               = ["a"]
  security_group_ids = ["sg-1"]
  value_specs        = { extra = "1" }
  fixed_ip {
    subnet_id  = openstack_networking_subnet_v2.main.id
    ip_address = "10.0.0.5"
  }
  allowed_address_pairs {
    ip_address  = "10.0.0.6"
    mac_address = "fa:16:3e:00:00:02"
  }
  extra_dhcp_option {
    name       = "mtu"
    value      = "1400"
    ip_version = 4
  }
  binding {
    vnic_type = "direct"
    host_id   = "h1"
    profile   = jsonencode({ trusted = true })
  }
}

resource "openstack_networking_trunk_v2" "main" {
  name           = "main"
  description    = "Main"
  admin_state_up = true
  port_id        = openstack_networking_port_v2.full.id
  sub_port {
    port_id           = openstack_networking_port_v2.bare.id
    segmentation_id   = 10
    segmentation_type = "vlan"
  }
}

resource "openstack_networking_floatingip_v2" "full" {
  pool        = "public"
  description = "Full"
  port_id     = openstack_networking_port_v2.full.id
  fixed_ip    = "10.0.0.5"
  subnet_id   = "s1"
  dns_name    = "www"
  dns_domain  = "example.com."
  value_specs = { extra = "1" }
}

resource "openstack_networking_floatingip_v2" "chosen" {
  pool    = "public"
  address = "203.0.113.7"
}

resource "openstack_networking_floatingip_associate_v2" "chosen" {
  floating_ip = openstack_networking_floatingip_v2.chosen.address
  port_id     = openstack_networking_port_v2.plain.id
  fixed_ip    = openstack_networking_port_v2.plain.all_fixed_ips[0]
}

resource "openstack_networking_portforwarding_v2" "ssh" {
  floatingip_id       = "f1"
  protocol            = "tcp"
  external_port       = 2222
  internal_ip_address = "10.0.0.5"
  internal_port       = 22
  internal_port_id    = openstack_networking_port_v2.full.id
}

output "addresses" { value = [openstack_networking_floatingip_v2.full.address, openstack_networking_router_v2.old.external_fixed_ip[0].ip_address, openstack_networking_subnet_v2.pooled.cidr] }
