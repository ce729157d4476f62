provider "alicloud" {
  region = "cn-hangzhou"
}

data "alicloud_zones" "up" {
  available_resource_creation = "VSwitch"
}

data "alicloud_vpcs" "shared" {
  name_regex = "^shared$"
}

resource "alicloud_vswitch" "app" {
  for_each = toset(data.alicloud_zones.up.ids)

  vpc_id     = data.alicloud_vpcs.shared.ids[0]
  zone_id    = each.key
  cidr_block = "10.1.${index(data.alicloud_zones.up.ids, each.key)}.0/24"
}
