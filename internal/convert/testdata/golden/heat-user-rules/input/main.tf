provider "openstack" {
  region = "RegionOne"
}

resource "openstack_networking_qos_policy_v2" "tier" {
  for_each = { gold = true, bronze = false }

  name   = each.key
  shared = each.value
}
