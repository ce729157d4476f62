# Makes Terraform forget what the stack has taken over. Nothing is destroyed.

removed {
  from = alicloud_vpc.main

  lifecycle {
    destroy = false
  }
}

removed {
  from = alicloud_vswitch.app

  lifecycle {
    destroy = false
  }
}
