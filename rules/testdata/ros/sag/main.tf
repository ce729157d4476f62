resource "alicloud_cloud_connect_network" "branches" {
  name        = "branches"
  description = "Branch offices"
  is_default  = false
}

resource "alicloud_cloud_connect_network_attachment" "office" {
  ccn_id = alicloud_cloud_connect_network.branches.id
  sag_id = "sag-1"
}

resource "alicloud_cloud_connect_network_grant" "hub" {
  ccn_id  = alicloud_cloud_connect_network.branches.id
  cen_id  = "cen-1"
  cen_uid = "1234567890123456"
}

resource "alicloud_sag_qos" "voice" {
  name = "voice"
}

resource "alicloud_sag_acl" "office" {
  name = "office"
}
