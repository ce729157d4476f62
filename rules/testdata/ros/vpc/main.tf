variable "bgp_key" {
  type      = string
  sensitive = true
}

resource "alicloud_vpc" "main" {
  vpc_name              = "main"
  description           = "For tests"
  cidr_block            = "10.0.0.0/16"
  enable_ipv6           = true
  ipv6_cidr_block       = "2001:db8::/56"
  ipv6_isp              = "BGP"
  resource_group_id     = "rg-1"
  secondary_cidr_blocks = ["10.1.0.0/16"]
  user_cidrs            = ["30.0.0.0/8", "40.0.0.0/8"]
  tags                  = { env = "test" }
}

resource "alicloud_vpc" "old" {
  name = "old"
}

resource "alicloud_vswitch" "a" {
  vpc_id               = alicloud_vpc.main.id
  cidr_block           = "10.0.1.0/24"
  zone_id              = "cn-hangzhou-h"
  vswitch_name         = "main-a"
  description          = "For tests"
  enable_ipv6          = true
  ipv6_cidr_block_mask = 1
  vpc_ipv6_cidr_block  = "2001:db8::/56"
  tags                 = { env = "test" }
}

resource "alicloud_vswitch" "old" {
  vpc_id            = alicloud_vpc.old.id
  cidr_block        = "172.16.1.0/24"
  availability_zone = "cn-hangzhou-i"
  name              = "old"
}

resource "alicloud_vpc_ipv4_cidr_block" "fixed" {
  vpc_id               = alicloud_vpc.old.id
  secondary_cidr_block = "192.168.0.0/16"
}

resource "alicloud_vpc_ipv4_cidr_block" "pooled" {
  vpc_id              = alicloud_vpc.old.id
  secondary_cidr_mask = 16
  ipv4_ipam_pool_id   = "ipam-pool-1"
}

resource "alicloud_route_table" "private" {
  vpc_id           = alicloud_vpc.main.id
  route_table_name = "private"
  description      = "For tests"
  tags             = { env = "test" }
}

resource "alicloud_route_table" "old" {
  vpc_id = alicloud_vpc.old.id
  name   = "old"
}

resource "alicloud_route_table_attachment" "a" {
  route_table_id = alicloud_route_table.private.id
  vswitch_id     = alicloud_vswitch.a.id
}

resource "alicloud_route_entry" "out" {
  route_table_id        = alicloud_route_table.private.id
  destination_cidrblock = "0.0.0.0/0"
  nexthop_type          = "NatGateway"
  nexthop_id            = alicloud_nat_gateway.main.id
}

resource "alicloud_eip_address" "nat" {
  address_name              = "nat"
  description               = "For tests"
  bandwidth                 = "10"
  internet_charge_type      = "PayByTraffic"
  isp                       = "BGP"
  netmode                   = "public"
  zone                      = "cn-hangzhou-h"
  deletion_protection       = true
  public_ip_address_pool_id = "pippool-1"
  resource_group_id         = "rg-1"
  security_protection_types = ["AntiDDoS_Enhanced"]
  tags                      = { env = "test" }
}

resource "alicloud_eip_address" "yearly" {
  name                 = "yearly"
  instance_charge_type = "PrePaid"
  period               = 24
  auto_pay             = true
}

resource "alicloud_eip_association" "nat" {
  allocation_id = alicloud_eip_address.nat.id
  instance_id   = alicloud_nat_gateway.main.id
  instance_type = "Nat"
}

resource "alicloud_eip_association" "eni" {
  allocation_id      = alicloud_eip_address.yearly.id
  instance_id        = "eni-1"
  instance_type      = "NetworkInterface"
  mode               = "NAT"
  private_ip_address = "10.0.1.5"
}

resource "alicloud_nat_gateway" "main" {
  vpc_id              = alicloud_vpc.main.id
  vswitch_id          = alicloud_vswitch.a.id
  nat_gateway_name    = "main"
  description         = "For tests"
  nat_type            = "Enhanced"
  network_type        = "internet"
  eip_bind_mode       = "NAT"
  icmp_reply_enabled  = false
  deletion_protection = true
  force               = true
  tags                = { env = "test" }
}

resource "alicloud_nat_gateway" "old" {
  vpc_id               = alicloud_vpc.old.id
  vswitch_id           = alicloud_vswitch.old.id
  name                 = "old"
  internet_charge_type = "PayBySpec"
  specification        = "Small"
}

resource "alicloud_snat_entry" "vswitch" {
  snat_table_id     = alicloud_nat_gateway.main.snat_table_ids
  snat_ip           = alicloud_eip_address.nat.ip_address
  source_vswitch_id = alicloud_vswitch.a.id
  snat_entry_name   = "main-a"
  eip_affinity      = 1
  depends_on        = [alicloud_eip_association.nat]
}

resource "alicloud_snat_entry" "cidr" {
  snat_table_id = alicloud_nat_gateway.main.snat_table_ids
  snat_ip       = "192.0.2.1"
  source_cidr   = "10.0.2.0/24"
}

resource "alicloud_forward_entry" "ssh" {
  forward_table_id   = alicloud_nat_gateway.main.forward_table_ids
  forward_entry_name = "ssh"
  external_ip        = alicloud_eip_address.nat.ip_address
  external_port      = "2222"
  internal_ip        = "10.0.1.5"
  internal_port      = "22"
  ip_protocol        = "tcp"
  port_break         = true
}

resource "alicloud_forward_entry" "old" {
  forward_table_id = alicloud_nat_gateway.old.forward_table_ids
  name             = "old"
  external_ip      = "192.0.2.2"
  external_port    = "any"
  internal_ip      = "172.16.1.5"
  internal_port    = "any"
  ip_protocol      = "any"
}

resource "alicloud_common_bandwidth_package" "main" {
  bandwidth              = "100"
  bandwidth_package_name = "main"
  description            = "For tests"
  internet_charge_type   = "PayByBandwidth"
  isp                    = "BGP"
  ratio                  = 100
  zone                   = "cn-hangzhou-h"
  deletion_protection    = true
  resource_group_id      = "rg-1"
  tags                   = { env = "test" }
}

resource "alicloud_common_bandwidth_package" "old" {
  bandwidth = "10"
  name      = "old"
}

resource "alicloud_common_bandwidth_package_attachment" "nat" {
  bandwidth_package_id        = alicloud_common_bandwidth_package.main.id
  instance_id                 = alicloud_eip_address.nat.id
  bandwidth_package_bandwidth = "20"
}

resource "alicloud_vpc_bgp_group" "office" {
  router_id      = "vbr-1"
  bgp_group_name = "office"
  description    = "For tests"
  auth_key       = var.bgp_key
  peer_asn       = 65001
  local_asn      = 65002
  is_fake_asn    = false
  ip_version     = "IPv4"
  route_limit    = 100
}

resource "alicloud_vpc_bgp_peer" "office" {
  bgp_group_id    = alicloud_vpc_bgp_group.office.id
  peer_ip_address = "192.0.2.9"
  enable_bfd      = true
}

resource "alicloud_vpc_dhcp_options_set" "main" {
  dhcp_options_set_name        = "main"
  dhcp_options_set_description = "For tests"
  domain_name                  = "example.com"
  domain_name_servers          = "10.0.0.2,10.0.0.3"
  associate_vpcs {
    vpc_id = alicloud_vpc.old.id
  }
}

resource "alicloud_vpc_dhcp_options_set_attachment" "main" {
  dhcp_options_set_id = alicloud_vpc_dhcp_options_set.main.id
  vpc_id              = alicloud_vpc.main.id
}

resource "alicloud_network_acl" "main" {
  vpc_id           = alicloud_vpc.main.id
  network_acl_name = "main"
  description      = "For tests"
  ingress_acl_entries {
    network_acl_entry_name = "https"
    description            = "For tests"
    entry_type             = "custom"
    policy                 = "accept"
    port                   = "443/443"
    protocol               = "tcp"
    source_cidr_ip         = "0.0.0.0/0"
  }
  egress_acl_entries {
    network_acl_entry_name = "smtp"
    description            = "For tests"
    entry_type             = "custom"
    policy                 = "drop"
    port                   = "25/25"
    protocol               = "tcp"
    destination_cidr_ip    = "0.0.0.0/0"
  }
  resources {
    resource_id   = alicloud_vswitch.a.id
    resource_type = "VSwitch"
  }
}

resource "alicloud_network_acl" "old" {
  vpc_id = alicloud_vpc.old.id
  name   = "old"
}

resource "alicloud_vpc_network_acl_attachment" "old" {
  network_acl_id = alicloud_network_acl.old.id
  resource_id    = alicloud_vswitch.old.id
  resource_type  = "VSwitch"
}

resource "alicloud_vpc_traffic_mirror_filter" "web" {
  traffic_mirror_filter_name        = "web"
  traffic_mirror_filter_description = "For tests"
  ingress_rules {
    action                 = "accept"
    priority               = 1
    protocol               = "TCP"
    source_cidr_block      = "0.0.0.0/0"
    source_port_range      = "1/65535"
    destination_cidr_block = "10.0.0.0/16"
    destination_port_range = "80/80"
  }
  egress_rules {
    action                 = "drop"
    priority               = 2
    protocol               = "UDP"
    source_cidr_block      = "10.0.0.0/16"
    source_port_range      = "1/65535"
    destination_cidr_block = "0.0.0.0/0"
    destination_port_range = "53/53"
  }
}

resource "alicloud_vpc_ipv4_gateway" "main" {
  vpc_id                   = alicloud_vpc.main.id
  ipv4_gateway_name        = "main"
  ipv4_gateway_description = "For tests"
}

resource "alicloud_vpc_ipv6_gateway" "main" {
  vpc_id            = alicloud_vpc.main.id
  ipv6_gateway_name = "main"
  description       = "For tests"
  spec              = "Small"
  tags              = { env = "test" }
}

resource "alicloud_vpc_ipv6_internet_bandwidth" "web" {
  ipv6_address_id      = "ipv6-1"
  ipv6_gateway_id      = alicloud_vpc_ipv6_gateway.main.ipv6_gateway_id
  bandwidth            = 10
  internet_charge_type = "PayByTraffic"
}

resource "alicloud_vpc_prefix_list" "office" {
  prefix_list_name        = "office"
  prefix_list_description = "For tests"
  ip_version              = "IPV4"
  max_entries             = 10
  resource_group_id       = "rg-1"
  tags                    = { env = "test" }
  entrys {
    cidr        = "192.0.2.0/24"
    description = "For tests"
  }
}

resource "alicloud_vpc_peer_connection" "old" {
  vpc_id               = alicloud_vpc.main.id
  accepting_vpc_id     = alicloud_vpc.old.id
  accepting_region_id  = "cn-hangzhou"
  peer_connection_name = "old"
  description          = "For tests"
}

resource "alicloud_vpc_peer_connection_accepter" "old" {
  instance_id  = alicloud_vpc_peer_connection.old.id
  force_delete = true
}

resource "alicloud_vpc_peer_connection" "partner" {
  vpc_id              = alicloud_vpc.main.id
  accepting_vpc_id    = "vpc-1"
  accepting_region_id = "cn-beijing"
  accepting_ali_uid   = 1234567890
  force_delete        = true
}

resource "alicloud_vpn_gateway" "main" {
  vpc_id                       = alicloud_vpc.main.id
  vswitch_id                   = alicloud_vswitch.a.id
  disaster_recovery_vswitch_id = "vsw-1"
  vpn_gateway_name             = "main"
  description                  = "For tests"
  bandwidth                    = 10
  network_type                 = "public"
  vpn_type                     = "Normal"
  enable_ipsec                 = true
  enable_ssl                   = true
  ssl_connections              = 10
  auto_pay                     = true
  payment_type                 = "Subscription"
  period                       = 3
  tags                         = { env = "test" }
}

resource "alicloud_vpn_gateway" "old" {
  vpc_id    = alicloud_vpc.old.id
  name      = "old"
  bandwidth = 10
}

resource "alicloud_vpn_customer_gateway" "office" {
  ip_address            = "192.0.2.10"
  customer_gateway_name = "office"
  description           = "For tests"
  asn                   = "65001"
}

resource "alicloud_vpn_customer_gateway" "old" {
  ip_address = "192.0.2.11"
  name       = "old"
}

resource "alicloud_router_interface" "out" {
  router_id              = alicloud_vpc.main.router_id
  router_type            = "VRouter"
  role                   = "InitiatingSide"
  opposite_region        = "cn-hangzhou"
  specification          = "Large.2"
  name                   = "out"
  description            = "For tests"
  health_check_source_ip = "10.0.1.100"
  health_check_target_ip = "172.16.1.100"
  instance_charge_type   = "PrePaid"
  period                 = 12
}

resource "alicloud_router_interface" "in" {
  router_id                = alicloud_vpc.old.router_id
  router_type              = "VRouter"
  role                     = "AcceptingSide"
  opposite_region          = "cn-hangzhou"
  opposite_access_point_id = "ap-1"
}

resource "alicloud_router_interface_connection" "in" {
  interface_id                = alicloud_router_interface.in.id
  opposite_interface_id       = alicloud_router_interface.out.id
  opposite_interface_owner_id = "1234567890"
  opposite_router_id          = alicloud_vpc.main.router_id
  opposite_router_type        = "VRouter"
}

resource "alicloud_router_interface_connection" "out" {
  interface_id          = alicloud_router_interface.out.id
  opposite_interface_id = alicloud_router_interface.in.id
  depends_on            = [alicloud_router_interface_connection.in]
}

output "ids" {
  value = [alicloud_snat_entry.vswitch.id, alicloud_forward_entry.ssh.id, alicloud_eip_association.nat.id, alicloud_vswitch.old.zone_id]
}

resource "alicloud_eip" "plain" {}

resource "alicloud_vpc" "forced" {
  force_delete = true
}

resource "alicloud_eip_address" "zero_period" {
  payment_type = "Subscription"
  period       = 0
}

resource "alicloud_eip_association" "forced" {
  allocation_id = alicloud_eip_address.zero_period.id
  instance_id   = alicloud_nat_gateway.main.id
  force         = true
}

resource "alicloud_common_bandwidth_package" "percentile" {
  bandwidth            = 200
  internet_charge_type = "PayBy95"
}
