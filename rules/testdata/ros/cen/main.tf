resource "alicloud_cen_instance" "main" {
  cen_instance_name = "main"
  description       = "backbone"
  protection_level  = "REDUCED"
  resource_group_id = "rg-1"
  tags              = { team = "edge" }
}

resource "alicloud_cen_instance" "old" {
  name = "old"
}

resource "alicloud_cen_instance_attachment" "shared" {
  instance_id              = alicloud_cen_instance.old.id
  child_instance_id        = "vpc-2"
  child_instance_type      = "VPC"
  child_instance_region_id = "cn-beijing"
  child_instance_owner_id  = 1234567890123456
}

resource "alicloud_cen_route_service" "oss" {
  cen_id           = alicloud_cen_instance_attachment.shared.instance_id
  access_region_id = "cn-beijing"
  host             = "100.118.28.0/24"
  host_region_id   = "cn-beijing"
  host_vpc_id      = "vpc-2"
  description      = "storage"
}

resource "alicloud_cen_bandwidth_package" "china" {
  bandwidth                  = 5
  cen_bandwidth_package_name = "china"
  description                = "domestic"
  geographic_region_a_id     = "China"
  geographic_region_b_id     = "China"
  payment_type               = "PrePaid"
  period                     = 3
  auto_renew                 = true
}

resource "alicloud_cen_bandwidth_package" "old" {
  bandwidth              = 2
  name                   = "old"
  geographic_region_a_id = "China"
  geographic_region_b_id = "Europe"
  charge_type            = "PostPaid"
}

resource "alicloud_cen_bandwidth_package_attachment" "china" {
  instance_id          = alicloud_cen_instance.main.id
  bandwidth_package_id = alicloud_cen_bandwidth_package.china.id
}

resource "alicloud_cen_transit_router" "hub" {
  cen_id                     = alicloud_cen_instance.main.id
  transit_router_name        = "hub"
  transit_router_description = "Hangzhou"
}

resource "alicloud_cen_transit_router_vpc_attachment" "app" {
  cen_id                                = alicloud_cen_instance.main.id
  transit_router_id                     = alicloud_cen_transit_router.hub.transit_router_id
  vpc_id                                = "vpc-1"
  vpc_owner_id                          = "1234567890123456"
  transit_router_vpc_attachment_name    = "app"
  transit_router_attachment_description = "production"
  payment_type                          = "PayAsYouGo"
  force_delete                          = true
  zone_mappings {
    zone_id    = "cn-hangzhou-h"
    vswitch_id = "vsw-1"
  }
}

resource "alicloud_cen_transit_router_vpc_attachment" "old" {
  transit_router_id               = alicloud_cen_transit_router.hub.transit_router_id
  vpc_id                          = "vpc-3"
  transit_router_attachment_name  = "old"
  route_table_association_enabled = true
  route_table_propagation_enabled = true
  zone_mappings {
    zone_id    = "cn-hangzhou-h"
    vswitch_id = "vsw-3"
  }
}

resource "alicloud_cen_transit_router_peer_attachment" "beijing" {
  cen_id                                = alicloud_cen_instance.main.id
  transit_router_id                     = alicloud_cen_transit_router.hub.transit_router_id
  peer_transit_router_id                = "tr-2"
  peer_transit_router_region_id         = "cn-beijing"
  bandwidth                             = 5
  cen_bandwidth_package_id              = alicloud_cen_bandwidth_package_attachment.china.bandwidth_package_id
  auto_publish_route_enabled            = true
  transit_router_peer_attachment_name   = "beijing"
  transit_router_attachment_description = "north"
}

resource "alicloud_cen_transit_router_peer_attachment" "old" {
  cen_id                         = alicloud_cen_instance.main.id
  peer_transit_router_id         = "tr-3"
  transit_router_attachment_name = "old"
}

resource "alicloud_cen_transit_router_vbr_attachment" "office" {
  cen_id                                = alicloud_cen_instance.main.id
  transit_router_id                     = alicloud_cen_transit_router.hub.transit_router_id
  vbr_id                                = "vbr-1"
  vbr_owner_id                          = "1234567890123456"
  auto_publish_route_enabled            = true
  transit_router_attachment_name        = "office"
  transit_router_attachment_description = "line"
}

resource "alicloud_cen_transit_router_route_table" "app" {
  transit_router_id                      = alicloud_cen_transit_router.hub.transit_router_id
  transit_router_route_table_name        = "app"
  transit_router_route_table_description = "production"
}

resource "alicloud_cen_transit_router_route_entry" "app" {
  transit_router_route_table_id                     = alicloud_cen_transit_router_route_table.app.transit_router_route_table_id
  transit_router_route_entry_destination_cidr_block = "10.0.0.0/16"
  transit_router_route_entry_next_hop_type          = "Attachment"
  transit_router_route_entry_next_hop_id            = alicloud_cen_transit_router_vpc_attachment.app.transit_router_attachment_id
  transit_router_route_entry_name                   = "app"
  transit_router_route_entry_description            = "production"
}

resource "alicloud_cen_transit_router_route_table_association" "app" {
  transit_router_route_table_id = alicloud_cen_transit_router_route_table.app.transit_router_route_table_id
  transit_router_attachment_id  = alicloud_cen_transit_router_vpc_attachment.app.transit_router_attachment_id
}

resource "alicloud_cen_transit_router_route_table_propagation" "app" {
  transit_router_route_table_id = alicloud_cen_transit_router_route_table.app.transit_router_route_table_id
  transit_router_attachment_id  = alicloud_cen_transit_router_vpc_attachment.app.transit_router_attachment_id
}

output "router" {
  value = alicloud_cen_transit_router.hub.id
}

output "attachment" {
  value = alicloud_cen_transit_router_vpc_attachment.old.id
}

resource "alicloud_cen_instance_attachment" "zero_owner" {
  instance_id              = "cen-1"
  child_instance_id        = "vpc-2"
  child_instance_type      = "VPC"
  child_instance_region_id = "cn-hangzhou"
  child_instance_owner_id  = 0
  cen_owner_id             = 1234567890
}
